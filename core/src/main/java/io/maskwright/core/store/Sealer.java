package io.maskwright.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plumbing.Digest;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts and fingerprints what is stored about an execution, under keys derived from the masking key. */
public final class Sealer {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BITS = 128;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final SecretKeySpec sealingKey;
    private final SecretKeySpec checksumKey;

    public Sealer(MaskingKey key) {
        this.sealingKey = new SecretKeySpec(key.derive("sealing/1"), "AES");
        this.checksumKey = new SecretKeySpec(key.derive("checksum/1"), "HmacSHA256");
    }

    /** A short name for something that is no secret, the same under every key. */
    public static String digest(String... parts) {
        return Digest.of(joined(List.of(parts))).substring(0, 32);
    }

    /** A keyed digest, which tells nothing about its parts. */
    public String fingerprint(List<String> parts) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(checksumKey);
            return HexFormat.of().formatHex(mac.doFinal(joined(parts)), 0, 16);
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(missing);
        }
    }

    public String seal(Object value) {
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        try {
            byte[] encrypted =
                    cipher(Cipher.ENCRYPT_MODE, nonce).doFinal(Json.write(value).getBytes(UTF_8));
            return Base64.getEncoder()
                    .encodeToString(ByteBuffer.allocate(NONCE_BYTES + encrypted.length)
                            .put(nonce)
                            .put(encrypted)
                            .array());
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(missing);
        }
    }

    /** Empty if the text was damaged, or sealed under another key. */
    public <T> Optional<T> unseal(String text, Class<T> type) {
        try {
            byte[] encrypted = Base64.getDecoder().decode(text);
            if (encrypted.length < NONCE_BYTES + TAG_BITS / Byte.SIZE) {
                return Optional.empty();
            }
            byte[] clear = cipher(Cipher.DECRYPT_MODE, encrypted)
                    .doFinal(encrypted, NONCE_BYTES, encrypted.length - NONCE_BYTES);
            return Optional.of(Json.read(new String(clear, UTF_8), type));
        } catch (GeneralSecurityException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private Cipher cipher(int mode, byte[] nonce) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, sealingKey, new GCMParameterSpec(TAG_BITS, nonce, 0, NONCE_BYTES));
        return cipher;
    }

    private static byte[] joined(List<String> parts) {
        return String.join("\0", parts).getBytes(UTF_8);
    }
}
