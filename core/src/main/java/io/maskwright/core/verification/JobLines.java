package io.maskwright.core.verification;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds what a job says of a column of its source, also where it leaves the schema unsaid. */
public final class JobLines {
    private final Map<ColumnName, TableEntry.Line> lines = new HashMap<>();

    public JobLines(Job job) {
        for (TableEntry entry : job.dataInfo()) {
            TableName table = new TableName(
                    requireNonNullElse(entry.source().schemaName(), ""),
                    entry.source().tableName());
            entry.settled().lines().forEach(line -> lines.putIfAbsent(new ColumnName(table, line.fieldName()), line));
        }
    }

    public Optional<TableEntry.Line> of(ColumnName column) {
        TableName table = column.table();
        return Optional.ofNullable(lines.get(column))
                .or(() -> Optional.ofNullable(
                        lines.get(new ColumnName(new TableName("", table.name()), column.column()))))
                .or(() -> table.schema().isEmpty() ? withAnySchema(column) : Optional.empty());
    }

    /** Why a person kept the column, if she said. */
    Optional<String> reason(ColumnName column) {
        return of(column)
                .map(line -> line instanceof TableEntry.Kept kept ? kept.reason() : null)
                .filter(reason -> !reason.isBlank());
    }

    /** A database without schemas ignores the one that a job names. */
    private Optional<TableEntry.Line> withAnySchema(ColumnName column) {
        return lines.keySet().stream()
                .filter(name -> name.column().equals(column.column())
                        && name.table().answersTo(column.table().name()))
                .findFirst()
                .map(lines::get);
    }
}
