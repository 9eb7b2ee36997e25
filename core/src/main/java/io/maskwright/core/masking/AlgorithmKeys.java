package io.maskwright.core.masking;

import io.maskwright.core.masking.cipher.Keys;
import java.util.Arrays;

/**
 * Derives the keys of one algorithm.
 *
 * @param version such as "Email/1". Outputs are frozen: an algorithm that masks differently is a new version
 */
record AlgorithmKeys(MaskingKey key, String version) implements Keys {
    @Override
    public byte[] forUse(String use) {
        return Arrays.copyOf(key.derive(String.join("/", "algorithm", version, use)), 16);
    }
}
