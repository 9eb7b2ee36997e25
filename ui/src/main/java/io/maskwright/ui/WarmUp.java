package io.maskwright.ui;

import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.progress.Pace;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;

/** Loads the locale's dates and numbers while the user reads the first screen. They would otherwise hold up the JavaFX thread as her first run starts. */
final class WarmUp {
    private WarmUp() {}

    static void run() {
        Texts.get("execution.subtitle", 1, Texts.dateAndTime(Instant.now()), "", 1);
        Texts.get(
                "history.note.running",
                1,
                NumberFormat.getCompactNumberInstance().format(1));
        Pace.clock(Duration.ZERO);
    }
}
