package io.maskwright.core.problem;

import java.util.Locale;

/** Byte counts as people read them. */
public final class Sizes {
    private static final double MEGABYTE = 1 << 20;

    private Sizes() {}

    public static String text(long bytes) {
        double megabytes = Math.ceil(bytes / MEGABYTE);
        return megabytes < 1024
                ? String.format(Locale.ROOT, "%.0f MB", Math.max(1, megabytes))
                : String.format(Locale.ROOT, "%.1f GB", megabytes / 1024);
    }
}
