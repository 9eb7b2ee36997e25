package io.maskwright.core.problem;

import java.util.Locale;

/** Numbers in sentences. */
public final class Counted {
    private Counted() {}

    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    public static String of(long count, String noun) {
        return of(count, noun, noun + "s");
    }

    public static String of(long count, String one, String several) {
        return number(count) + " " + (count == 1 ? one : several);
    }
}
