package io.maskwright.core.problem;

import java.util.Locale;

/** Byte counts as people read them. */
public final class Sizes {
    private static final double MEGABYTE = 1 << 20;

    private Sizes() {}

    public static String text(long bytes) {
        if (bytes < MEGABYTE) {
            return (long) Math.ceil(bytes / 1024.0) + " KB";
        }
        double megabytes = Math.ceil(bytes / MEGABYTE);
        return megabytes < 1024
                ? String.format(Locale.ROOT, "%.0f MB", megabytes)
                : String.format(Locale.ROOT, "%.1f GB", megabytes / 1024);
    }

    /** Whether a target on this computer has room. */
    public static Finding check(long needed, long free) {
        String need = "The target needs about " + text(needed) + ", and its disk has room for " + text(free) + ".";
        return free >= needed
                ? Finding.passed("Space", need)
                : Finding.failure("Space", need + " Free some space, or choose another folder.");
    }
}
