package io.maskwright.core.inventory;

import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.util.List;

/**
 * How the source differs from what a job knew of it. The columns of new and removed tables are not listed again.
 *
 * @param leftOutTables not added, since the job skips the tables that it does not list
 * @param changedColumns each says in its review what changed
 */
public record SourceChanges(
        List<TableName> newTables,
        List<TableName> removedTables,
        List<TableName> leftOutTables,
        List<ColumnName> newColumns,
        List<ColumnName> removedColumns,
        List<RowChange> changedColumns) {}
