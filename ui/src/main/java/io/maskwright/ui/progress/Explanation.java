package io.maskwright.ui.progress;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.workspace.Execution;

/** Why an execution stopped, to stand under a headline that gives its status. */
public final class Explanation {

    private Explanation() {}

    /** Empty if it has not stopped unfinished. */
    public static String of(Execution execution) {
        return requireNonNullElse(execution.error(), "")
                .lines()
                .filter(line -> !line.equals("Cancelled."))
                .collect(joining("\n"));
    }
}
