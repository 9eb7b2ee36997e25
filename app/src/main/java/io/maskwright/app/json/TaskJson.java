package io.maskwright.app.json;

import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of an execution's four tasks, with what it did for each table. */
public record TaskJson(
        String name,
        Status status,
        @Nullable Time startTime,
        @Nullable Time endTime,
        List<Metadata> metadata) {

    public sealed interface Metadata {}

    public record Unloaded(
            String sourceKey,
            long totalRows,
            Status status,
            long unloadedRows,
            @Nullable String error) implements Metadata {}

    public record Masked(
            String sourceKey,
            long totalRows,
            Status status,
            long maskedRows,
            @Nullable Map<String, Long> nonConformantValues,
            @Nullable String error)
            implements Metadata {}

    public record Loaded(
            String sourceKey,
            long totalRows,
            Status status,
            long loadedRows,
            @Nullable String error) implements Metadata {}

    public record PostLoad(Status status, List<String> tableSet, List<ObjectDetail> objectDetails)
            implements Metadata {}

    public record ObjectDetail(
            String type,
            int total,
            int processed,
            Status status,
            @Nullable Time startTime,
            @Nullable Time endTime) {}

    static List<TaskJson> of(Progress progress) {
        return progress.tasks().stream()
                .map(task -> new TaskJson(
                        task.name(),
                        task.status(),
                        Time.of(task.startTime()),
                        Time.of(task.endTime()),
                        metadata(task, progress)))
                .toList();
    }

    private static List<Metadata> metadata(Progress.Task task, Progress progress) {
        if (task.name().equals("Post Load")) {
            return List.of(new PostLoad(
                    task.status(),
                    progress.tables().stream().map(Progress.TableRows::target).toList(),
                    progress.postLoad().stream()
                            .map(objects -> detail(task, objects))
                            .toList()));
        }
        return progress.tables().stream().map(table -> rows(task, table)).toList();
    }

    private static Metadata rows(Progress.Task task, Progress.TableRows table) {
        Status status = status(task, table);
        String error = status == Status.FAILED ? table.error() : null;
        return switch (task.name()) {
            case "Unload" -> new Unloaded(table.source(), table.totalRows(), status, table.unloadedRows(), error);
            case "Masking" ->
                new Masked(
                        table.source(),
                        table.totalRows(),
                        status,
                        table.maskedRows(),
                        table.nonConformant().isEmpty() ? null : table.nonConformant(),
                        error);
            default -> new Loaded(table.source(), table.totalRows(), status, table.loadedRows(), error);
        };
    }

    private static Status status(Progress.Task task, Progress.TableRows table) {
        if (task.status() == Status.SUCCEEDED || task.status() == Status.PENDING) {
            return task.status();
        }
        return switch (table.stage()) {
            case WAITING -> Status.PENDING;
            case CHECKING, STAGING, COPYING -> task.status();
            case POST_LOAD, DONE -> Status.SUCCEEDED;
            case FAILED -> Status.FAILED;
        };
    }

    private static ObjectDetail detail(Progress.Task task, Progress.Restored objects) {
        boolean restored = task.status() != Status.PENDING && objects.processed() == objects.total();
        return new ObjectDetail(
                objects.type(),
                objects.total(),
                objects.processed(),
                restored ? Status.SUCCEEDED : task.status(),
                Time.of(task.startTime()),
                Time.of(task.endTime()));
    }
}
