package io.maskwright.app.terminal;

import java.util.Optional;

/** The size of the terminal that standard error goes to. */
public record Screen(int columns, int rows) {
    private static final Screen USUAL = new Screen(80, 24);

    /** Empty unless standard error is a terminal, which Java cannot tell by itself. */
    public static Optional<Screen> fromLauncher() {
        return Optional.ofNullable(Integer.getInteger("maskwright.terminal.columns"))
                // A terminal whose size was never set reports zero.
                .map(columns -> columns == 0
                        ? USUAL
                        : new Screen(columns, Integer.getInteger("maskwright.terminal.rows", USUAL.rows)));
    }
}
