package io.maskwright.ui.progress;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import java.util.stream.Stream;

/** Why an execution stopped, to stand under a headline that gives its status. */
public final class Explanation {
    private static final int MOST_TABLE_ERRORS = 10;

    private Explanation() {}

    /** Empty if it has not stopped unfinished. */
    public static String of(Execution execution) {
        String error = requireNonNullElse(execution.error(), "");
        if (execution.status() != Status.CANCELLED) {
            return error;
        }
        // A table may have failed before the run was cancelled, and would fail again after a restart.
        Stream<String> tableErrors = execution.progress().tables().stream()
                .flatMap(table -> Stream.ofNullable(table.error()))
                .filter(message -> !error.contains(message))
                .distinct()
                .limit(MOST_TABLE_ERRORS);
        return Stream.concat(tableErrors, error.lines().filter(line -> !line.equals("Cancelled.")))
                .collect(joining("\n"));
    }
}
