package io.maskwright.core.masking;

import java.util.regex.Pattern;

/** Tells images by their first bytes. Placeholder's outputs depend on this list, so it is frozen. */
public final class Images {
    public static final int SIGNATURE_LENGTH = 16;

    /** PNG, JPEG, GIF, TIFF in both byte orders, BMP and WebP. */
    private static final Pattern SIGNATURES =
            Pattern.compile("(?s)\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a|II\\*\\x00|MM\\x00\\*|BM.{4}\\x00{4}|RIFF.{4}WEBP");

    private Images() {}

    /** The bytes are given one to a character. */
    public static boolean isImage(String bytes) {
        return SIGNATURES.matcher(bytes).lookingAt();
    }
}
