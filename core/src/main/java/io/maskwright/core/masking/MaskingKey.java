package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.maskwright.core.masking.cipher.Hkdf;
import io.maskwright.core.problem.MaskwrightException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The secret on which every masked value depends. It is never used directly: each purpose derives its own key. */
public final class MaskingKey {
    private static final int LENGTH = 32;
    private static final byte[] SALT = "maskwright".getBytes(UTF_8);

    private final byte @Nullable [] secret;
    private final Function<String, byte[]> derivation;

    private MaskingKey(byte[] secret) {
        this(secret, remembering(secret));
    }

    private MaskingKey(byte @Nullable [] secret, Function<String, byte[]> derivation) {
        this.secret = secret;
        this.derivation = derivation;
    }

    /** There are few purposes, and each table and each unit asks for the same ones. */
    private static Function<String, byte[]> remembering(byte[] secret) {
        Map<String, byte[]> derived = new ConcurrentHashMap<>();
        return purpose -> derived.computeIfAbsent(purpose, unused -> Hkdf.derive(secret, SALT, purpose.getBytes(UTF_8)))
                .clone();
    }

    /** A key without its secret, whose derived keys come from elsewhere. */
    static MaskingKey deriving(Function<String, byte[]> derivation) {
        return new MaskingKey(null, derivation);
    }

    /** Reads 64 hex digits, ignoring whitespace around them. */
    public static MaskingKey parse(String hex) {
        String digits = hex.strip();
        if (digits.length() != 2 * LENGTH || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw new MaskwrightException("A masking key must be exactly 64 hex digits (0-9 and a-f).");
        }
        return new MaskingKey(HexFormat.of().parseHex(digits));
    }

    public static MaskingKey random() {
        byte[] secret = new byte[LENGTH];
        new SecureRandom().nextBytes(secret);
        return new MaskingKey(secret);
    }

    /** The secret itself, for storing or exporting it. */
    public String hex() {
        return HexFormat.of().formatHex(requireNonNull(secret));
    }

    /** 32 bytes for one purpose. "fingerprint" and purposes that start with "algorithm/" are taken. */
    public byte[] derive(String purpose) {
        return derivation.apply(purpose);
    }

    /** 16 hex digits that tell keys apart and are safe to show. */
    public String fingerprint() {
        return HexFormat.of().formatHex(derive("fingerprint"), 0, 8);
    }

    @Override
    public String toString() {
        return secret == null ? "MaskingKey[derived keys only]" : "MaskingKey[fingerprint=" + fingerprint() + "]";
    }
}
