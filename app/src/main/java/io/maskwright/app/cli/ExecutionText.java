package io.maskwright.app.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.app.terminal.TextTable;
import io.maskwright.app.terminal.Words;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.progress.Explanation;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Words an execution. */
final class ExecutionText {
    private ExecutionText() {}

    static String headline(Execution execution) {
        List<Progress.TableRows> tables = execution.progress().tables();
        String subject = "Execution " + execution.id();
        return switch (execution.status()) {
            case SUCCEEDED ->
                subject + " succeeded: "
                        + Counted.of(
                                tables.stream()
                                        .mapToLong(Progress.TableRows::loadedRows)
                                        .sum(),
                                "row") + " in "
                        + Counted.of(tables.size(), "table") + ", " + Words.duration(workingTime(execution)) + ".";
            case FAILED -> subject + " failed.";
            case CANCELLED -> subject + " was cancelled.";
            case CANCEL_INITIATED -> subject + " is stopping.";
            case PENDING, RUNNING -> subject + " is running.";
        };
    }

    /** The headline, the error and the way on. */
    static String outcome(Execution execution) {
        String restart = "maskwright restart " + execution.id();
        String error = Explanation.of(execution);
        String advice =
                execution.restartable() && !error.contains(restart) ? "To continue where it stopped: " + restart : "";
        return Stream.of(headline(execution), error, advice)
                .filter(part -> !part.isEmpty())
                .collect(joining("\n"));
    }

    static String details(Execution execution) {
        TextTable tables = new TextTable("TABLE", "STAGE", "ROWS", "UNLOADED", "MASKED", "LOADED");
        for (Progress.TableRows table : execution.progress().tables()) {
            tables.add(
                    table.source(),
                    Words.of(table.stage()),
                    Counted.number(table.totalRows()),
                    Counted.number(table.unloadedRows()),
                    Counted.number(table.maskedRows()),
                    Counted.number(table.loadedRows()));
        }
        TextTable attempts = new TextTable("ATTEMPT", "STATUS", "STARTED", "TOOK");
        for (Execution.Attempt attempt : execution.attempts()) {
            attempts.add(
                    Integer.toString(attempt.number()),
                    attempt.status().name(),
                    Words.localTime(attempt.startTime()),
                    Words.duration(took(attempt)));
        }
        String restored = execution.progress().postLoad().stream()
                .map(objects -> objects.type() + " " + objects.processed() + " of " + objects.total())
                .collect(joining(", "));
        return "Job:    " + execution.jobName() + "\nTarget: " + execution.target() + "\n\n" + attempts + "\n\n"
                + tables + nonConformant(execution) + (restored.isEmpty() ? "" : "\n\nRestored: " + restored) + "\n\n"
                + outcome(execution);
    }

    private static String nonConformant(Execution execution) {
        String counts = execution.progress().tables().stream()
                .flatMap(table -> table.nonConformant().entrySet().stream()
                        .map(column ->
                                table.source() + "." + column.getKey() + " " + Counted.number(column.getValue())))
                .collect(joining(", "));
        return counts.isEmpty() ? "" : "\n\nValues that did not conform, and became NULL or were scrambled: " + counts;
    }

    static String list(List<Execution> executions) {
        if (executions.isEmpty()) {
            return "There are no executions yet. Try: maskwright demo";
        }
        TextTable table = new TextTable("ID", "STATUS", "STARTED", "TOOK", "JOB", "TARGET");
        for (Execution execution : executions) {
            table.add(
                    Long.toString(execution.id()),
                    execution.status() + (execution.restartable() ? " (restartable)" : ""),
                    Words.localTime(execution.createTime()),
                    Words.duration(workingTime(execution)),
                    execution.jobName(),
                    execution.target());
        }
        return table.toString();
    }

    /** Leaves out the time between attempts. */
    private static Duration workingTime(Execution execution) {
        return execution.attempts().stream().map(ExecutionText::took).reduce(Duration.ZERO, Duration::plus);
    }

    private static Duration took(Execution.Attempt attempt) {
        return Duration.between(attempt.startTime(), requireNonNullElse(attempt.endTime(), Instant.now()));
    }
}
