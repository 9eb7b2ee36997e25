package io.maskwright.ui.kit;

import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Failures;

/** Core's messages advise on flags and commands. In the window, the same advice names the button that does it. */
public final class Wording {
    private Wording() {}

    public static String of(Throwable failure) {
        return of(Failures.describe(failure));
    }

    public static String of(String message) {
        String worded = message;
        for (Advice advice : Advice.values()) {
            worded = advice.reworded(worded, execution -> Texts.of("wording", advice, execution));
        }
        return worded;
    }
}
