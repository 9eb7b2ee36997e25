package io.maskwright.core.masking.cipher;

import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** HKDF-SHA256 (RFC 5869), for outputs of one block. */
public final class Hkdf {
    private static final String HMAC = "HmacSHA256";

    private Hkdf() {}

    /** The first 32 bytes of the output key material. */
    public static byte[] derive(byte[] secret, byte[] salt, byte[] info) {
        Mac mac = hmac(hmac(salt).doFinal(secret));
        mac.update(info);
        return mac.doFinal(new byte[] {1});
    }

    public static Mac hmac(byte[] key) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has " + HMAC, e);
        }
    }
}
