package io.maskwright.core.workspace;

import static io.maskwright.core.workspace.Sql.optionalTime;

import io.maskwright.core.workspace.Execution.Attempt;
import io.maskwright.core.workspace.Progress.Restored;
import io.maskwright.core.workspace.Progress.TableRows;
import io.maskwright.core.workspace.Progress.Task;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A table that holds one of an execution's lists, a row an element.
 *
 * @param values an element's columns, in the table's order, after the execution and the position
 */
record ListTable<T>(String name, Function<T, List<?>> values, Sql.RowReader<T> reader) {

    static final ListTable<Attempt> ATTEMPTS = new ListTable<>(
            "attempt",
            attempt -> Arrays.asList(attempt.status(), attempt.startTime(), attempt.endTime(), attempt.error()),
            row -> new Attempt(
                    row.getInt("position") + 1,
                    Sql.status(row),
                    Sql.time(row, "start_time"),
                    optionalTime(row, "end_time"),
                    row.getString("error")));

    static final ListTable<Task> TASKS = new ListTable<>(
            "task",
            task -> Arrays.asList(task.name(), task.status(), task.startTime(), task.endTime()),
            row -> new Task(
                    row.getString("name"),
                    Sql.status(row),
                    optionalTime(row, "start_time"),
                    optionalTime(row, "end_time")));

    static final ListTable<TableRows> TABLES = new ListTable<>(
            "table_rows",
            table -> Arrays.asList(
                    table.source(),
                    table.target(),
                    table.stage(),
                    table.totalRows(),
                    table.unloadedRows(),
                    table.maskedRows(),
                    table.loadedRows(),
                    table.keptRows(),
                    table.startTime(),
                    table.endTime(),
                    table.error(),
                    ColumnCounts.write(table.nonConformant())),
            row -> new TableRows(
                    row.getString("source"),
                    row.getString("target"),
                    Progress.Stage.valueOf(row.getString("stage")),
                    row.getLong("total_rows"),
                    row.getLong("unloaded_rows"),
                    row.getLong("masked_rows"),
                    row.getLong("loaded_rows"),
                    row.getLong("kept_rows"),
                    optionalTime(row, "start_time"),
                    optionalTime(row, "end_time"),
                    row.getString("error"),
                    ColumnCounts.read(row.getString("non_conformant"))));

    static final ListTable<Restored> RESTORED = new ListTable<>(
            "restored",
            restored -> List.of(restored.type(), restored.total(), restored.processed()),
            row -> new Restored(row.getString("type"), row.getInt("total"), row.getInt("processed")));

    List<T> read(Sql sql, long execution) throws SQLException {
        return sql.list("SELECT * FROM " + name + " WHERE execution_id = ? ORDER BY position", reader, execution);
    }

    /** Writes only the elements that differ from the stored ones. */
    void write(Sql sql, long execution, List<T> stored, List<T> current) throws SQLException {
        List<List<@Nullable Object>> changed = new ArrayList<>();
        for (int position = 0; position < current.size(); position++) {
            T element = current.get(position);
            if (position >= stored.size() || !element.equals(stored.get(position))) {
                List<@Nullable Object> row = new ArrayList<>(List.of(execution, position));
                row.addAll(values.apply(element));
                changed.add(row);
            }
        }
        if (!changed.isEmpty()) {
            String parameters = "?" + ", ?".repeat(changed.get(0).size() - 1);
            sql.updateEach("REPLACE INTO " + name + " VALUES (" + parameters + ")", changed);
        }
        if (current.size() < stored.size()) {
            sql.update("DELETE FROM " + name + " WHERE execution_id = ? AND position >= ?", execution, current.size());
        }
    }
}
