package io.maskwright.core.masking.cipher;

import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/** AES on many separate blocks in one call. A block is two big-endian words, and its input stays until replaced. */
final class AesBlocks {
    private static final int BLOCK = 16;

    private final Cipher aes;
    private final byte[] input;
    private final byte[] output;

    // ECB is the bare block function here, which is what FF1 calls for.
    @SuppressWarnings("InsecureCryptoUsage")
    AesBlocks(byte[] key, int capacity) {
        try {
            aes = Cipher.getInstance("AES/ECB/NoPadding");
            aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has AES", e);
        }
        input = new byte[capacity * BLOCK];
        output = new byte[capacity * BLOCK];
    }

    void setHigh(int block, long word) {
        Words.set(input, block * BLOCK, Long.reverseBytes(word));
    }

    void setLow(int block, long word) {
        Words.set(input, block * BLOCK + Long.BYTES, Long.reverseBytes(word));
    }

    void encrypt(int blocks) {
        try {
            aes.update(input, 0, blocks * BLOCK, output, 0);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("The output is as long as the input", e);
        }
    }

    long high(int block) {
        return Long.reverseBytes(Words.get(output, block * BLOCK));
    }

    long low(int block) {
        return Long.reverseBytes(Words.get(output, block * BLOCK + Long.BYTES));
    }
}
