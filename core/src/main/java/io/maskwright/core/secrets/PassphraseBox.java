package io.maskwright.core.secrets;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.store.Sealer;
import java.security.GeneralSecurityException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** A value under AES-GCM, with a key that PBKDF2-HMAC-SHA256 stretches from a passphrase. */
record PassphraseBox(int iterations, String salt, String ciphertext) {
    private static final int ITERATIONS = 600_000;

    /** An edited file must not keep the program busy for hours. */
    private static final int MOST_ITERATIONS = 20_000_000;

    private static final int KEY_BITS = 256;

    static PassphraseBox seal(Object value, String passphrase) {
        // A random 256-bit key gains nothing from stretching, which would slow down every start.
        int iterations = passphrase.matches("\\p{XDigit}{64}") ? 1 : ITERATIONS;
        String salt = MaskingKey.random().hex();
        return new PassphraseBox(
                iterations, salt, sealer(passphrase, salt, iterations).seal(value));
    }

    /** Empty if the passphrase is wrong or the box was altered. */
    <T> Optional<T> open(String passphrase, Class<T> type) {
        boolean wellFormed = iterations > 0
                && iterations <= MOST_ITERATIONS
                && ciphertext != null
                && String.valueOf(salt).matches("\\p{XDigit}{64}");
        return wellFormed ? sealer(passphrase, salt, iterations).unseal(ciphertext, type) : Optional.empty();
    }

    private static Sealer sealer(String passphrase, String salt, int iterations) {
        // Keyboards of different systems compose accented letters differently.
        char[] letters = Normalizer.normalize(passphrase, Normalizer.Form.NFC).toCharArray();
        try {
            byte[] key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(letters, HexFormat.of().parseHex(salt), iterations, KEY_BITS))
                    .getEncoded();
            return new Sealer(MaskingKey.parse(HexFormat.of().formatHex(key)));
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(missing);
        }
    }
}
