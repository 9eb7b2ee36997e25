package io.maskwright.core.workspace;

import io.maskwright.core.problem.Advice;
import io.maskwright.core.workspace.Progress.Stage;
import io.maskwright.core.workspace.Progress.TableRows;
import io.maskwright.core.workspace.Progress.Task;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** Shows an execution whose process died as failed. Nothing is written, so this works on a full disk too. */
final class Abandoned {
    private static final int MOST_NAMED = 20;

    private Abandoned() {}

    static Execution asFailed(StoredExecution stored) {
        Progress last = stored.execution().progress();
        Instant end = stored.updateTime();
        Progress progress = new Progress(
                "Interrupted",
                last.tasks().stream().map(task -> failed(task, end)).toList(),
                last.tables().stream().map(table -> failed(table, end)).toList(),
                last.postLoad());
        String advice = stored.retired()
                ? "Run the job again."
                : Advice.CONTINUE.about(stored.execution().id());
        String error = "The process ended before the execution finished. " + incomplete(last.tables()) + advice;
        return stored.ended(Status.FAILED, end, error, progress);
    }

    private static String incomplete(List<TableRows> tables) {
        List<String> names = tables.stream()
                .filter(table -> table.stage() != Stage.DONE)
                .map(TableRows::target)
                .toList();
        if (names.isEmpty()) {
            return "";
        }
        int named = Math.min(names.size(), MOST_NAMED);
        return "These target tables are incomplete, and their constraints, indexes and triggers may be off: "
                + String.join(", ", names.subList(0, named))
                + (named < names.size() ? " and " + (names.size() - named) + " more. " : ". ");
    }

    private static Task failed(Task task, Instant end) {
        return task.status().active() ? new Task(task.name(), Status.FAILED, task.startTime(), end) : task;
    }

    private static TableRows failed(TableRows table, Instant end) {
        if (table.stage() == Stage.DONE || table.stage() == Stage.FAILED) {
            return table;
        }
        return new TableRows(
                table.source(),
                table.target(),
                Stage.FAILED,
                table.totalRows(),
                table.unloadedRows(),
                table.maskedRows(),
                table.loadedRows(),
                table.keptRows(),
                table.startTime(),
                table.startTime() == null ? null : end,
                Objects.requireNonNullElse(table.error(), "The process ended before this table was done."),
                table.nonConformant());
    }
}
