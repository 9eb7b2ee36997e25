package io.maskwright.app.api.executions;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.json.ExecutionJson;
import io.maskwright.app.json.Json;
import io.maskwright.app.json.TaskJson;
import io.maskwright.app.json.Time;
import io.maskwright.core.workspace.Status;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An execution in the shape of Hyperscale's {@code GET /executions/{id}/summary}: counts in place of tables. */
final class SummaryJson {
    record TableTask(
            String name,
            Status status,
            @Nullable Time startTime,
            @Nullable Time endTime,
            int receivedObjects,
            long succeededObjects,
            long failedObjects,
            long processingObjects,
            long processedRows,
            long totalRows) {}

    record PostLoadTask(
            String name,
            Status status,
            @Nullable Time startTime,
            @Nullable Time endTime,
            List<Restored> metadata) {}

    /** Here alone Hyperscale spells a status SUCCESS. */
    record Restored(
            String type,
            int total,
            int processed,
            String status,
            @Nullable Time startTime,
            @Nullable Time endTime) {}

    private record Rows(Status status, long processed, long total) {}

    private SummaryJson() {}

    static ObjectNode of(ExecutionJson execution) {
        ObjectNode summary = Json.tree(execution).without("attempts");
        ArrayNode tasks = summary.putArray("tasks");
        requireNonNull(execution.tasks()).forEach(task -> tasks.add(Json.tree(summarized(task))));
        return summary;
    }

    private static Object summarized(TaskJson task) {
        if (task.metadata().size() == 1 && task.metadata().get(0) instanceof TaskJson.PostLoad postLoad) {
            List<Restored> restored = postLoad.objectDetails().stream()
                    .map(objects -> new Restored(
                            objects.type(),
                            objects.total(),
                            objects.processed(),
                            objects.status() == Status.SUCCEEDED
                                    ? "SUCCESS"
                                    : objects.status().name(),
                            objects.startTime(),
                            objects.endTime()))
                    .toList();
            return new PostLoadTask(task.name(), task.status(), task.startTime(), task.endTime(), restored);
        }
        List<Rows> tables = task.metadata().stream().flatMap(SummaryJson::rows).toList();
        return new TableTask(
                task.name(),
                task.status(),
                task.startTime(),
                task.endTime(),
                tables.size(),
                count(tables, Status.SUCCEEDED),
                count(tables, Status.FAILED),
                count(tables, Status.RUNNING),
                tables.stream().mapToLong(Rows::processed).sum(),
                tables.stream().mapToLong(Rows::total).sum());
    }

    private static Stream<Rows> rows(TaskJson.Metadata table) {
        if (table instanceof TaskJson.Unloaded unloaded) {
            return Stream.of(new Rows(unloaded.status(), unloaded.unloadedRows(), unloaded.totalRows()));
        }
        if (table instanceof TaskJson.Masked masked) {
            return Stream.of(new Rows(masked.status(), masked.maskedRows(), masked.totalRows()));
        }
        return table instanceof TaskJson.Loaded loaded
                ? Stream.of(new Rows(loaded.status(), loaded.loadedRows(), loaded.totalRows()))
                : Stream.empty();
    }

    private static long count(List<Rows> tables, Status status) {
        return tables.stream().filter(table -> table.status() == status).count();
    }
}
