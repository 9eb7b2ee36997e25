package io.maskwright.core.problem;

import java.util.Arrays;

/** Words any failure for a user. */
public final class Failures {
    private Failures() {}

    /** The message of an exception that is not ours could quote a value, so only its type and place are given. */
    public static String describe(Throwable failure) {
        if (failure instanceof MaskwrightException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "Maskwright ran out of memory. Lower the job's connection limits, or allow more with MASKWRIGHT_JAVA_OPTIONS=-Xmx4g.";
        }
        String place = Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("io.maskwright."))
                .findFirst()
                .map(frame -> " in " + frame.getFileName() + ", line " + frame.getLineNumber())
                .orElse("");
        return "Maskwright met a fault of its own (" + failure.getClass().getSimpleName() + place
                + "). Please report it.";
    }
}
