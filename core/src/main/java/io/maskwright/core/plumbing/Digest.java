package io.maskwright.core.plumbing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256 in hex digits, for what is no secret. */
public final class Digest {
    private static final int BRIEF = 8;

    private Digest() {}

    public static String of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static String of(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Enough digits to tell one user's files or databases apart. */
    public static String brief(String text) {
        return of(text).substring(0, BRIEF);
    }
}
