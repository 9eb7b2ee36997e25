package io.maskwright.app.terminal;

import io.maskwright.ui.progress.Pace;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times and names as the command line prints them, alike in every locale. */
public final class Words {
    private Words() {}

    public static String duration(Duration time) {
        return time.toSeconds() < 60
                ? String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0)
                : Pace.clock(time);
    }

    public static String localTime(Instant time) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT)
                .format(time.atZone(ZoneId.systemDefault()));
    }

    /** {@code POST_LOAD} reads "post load". */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
