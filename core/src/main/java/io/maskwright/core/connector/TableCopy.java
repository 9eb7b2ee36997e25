package io.maskwright.core.connector;

import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.Optional;

/**
 * How one table's rows travel.
 *
 * @param columns the source's columns that travel, in the order of a row's fields
 * @param masked the names of those that are masked
 * @param rebuilt search indexes that travel empty and are computed again from the masked columns
 * @param format the id of the {@link RowFormat} in which rows are read and masked
 * @param loadFormat the id of that in which they are written, which differs between kinds of database
 */
public record TableCopy(
        Table source,
        Table target,
        List<Column> columns,
        List<String> masked,
        List<String> rebuilt,
        String format,
        String loadFormat,
        int batchBytes) {

    public List<String> columnNames() {
        return columns.stream().map(Column::name).toList();
    }

    /** A column added since the plan was made would be left out in silence. */
    public void requireSameColumns(Catalog now) {
        if (!now.table(source.name()).map(Table::columns).equals(Optional.of(source.columns()))) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.TRANSIENT,
                    "The columns of " + source.name() + " changed while the job was being checked. Run it again.");
        }
    }

    /** Some of the target's columns, to be read as they were written. */
    public TableCopy readBack(List<Column> chosen) {
        List<Column> own = chosen.stream()
                .map(column -> target.column(column.name()).orElseThrow())
                .toList();
        return new TableCopy(target, target, own, masked, List.of(), loadFormat, loadFormat, batchBytes);
    }
}
