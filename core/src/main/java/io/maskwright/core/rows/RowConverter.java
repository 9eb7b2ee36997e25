package io.maskwright.core.rows;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.stream.IntStream;

/** Rewrites rows from one kind of database's format into another's, through each value's exact text or bytes. */
public final class RowConverter {
    private final Table source;
    private final List<Column> columns;
    private final List<Column> targetColumns;
    private final RowFormat from;
    private final List<FieldImporter> importers;
    private final String place;
    private long rowsDone;

    /** The place says which part of the table the rows are, for naming a row by position. */
    public RowConverter(Table source, List<Column> columns, RowFormat from, Table target, RowFormat to, String place) {
        this.source = source;
        this.columns = columns;
        this.targetColumns = columns.stream()
                .map(column -> target.column(column.name()).orElseThrow())
                .toList();
        this.from = from;
        this.importers = IntStream.range(0, columns.size())
                .mapToObj(at -> to.importer(columns.get(at), targetColumns.get(at)))
                .toList();
        this.place = place;
    }

    public RowBatch convert(RowBatch batch) {
        RowBatch out = new RowBatch(batch.size() + batch.size() / 4);
        Values values = new Values(batch.rows() * columns.size(), batch.size());
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int row = 0; row < batch.rows(); row++) {
            at += RowBatch.ROW_HEADER;
            out.beginRow(columns.size());
            rowsDone++;
            for (int field = 0; field < columns.size(); field++) {
                int length = RowBatch.intAt(bytes, at);
                if (length == RowBatch.NULL_LENGTH) {
                    out.addNull();
                } else {
                    boolean binary = from.export(columns.get(field), bytes, at + RowBatch.FIELD_HEADER, length, values);
                    add(field, values, binary, out);
                }
                at = RowBatch.skipField(bytes, at);
            }
        }
        return out;
    }

    private void add(int field, Values values, boolean binary, RowBatch out) {
        try {
            importers.get(field).add(values, values.count() - 1, binary, out);
        } catch (NonConformantValue value) {
            throw new BadValue(
                    new ColumnName(source.name(), columns.get(field).name()),
                    "row " + rowsDone + place + ": the value " + value.getMessage() + ", so the target's "
                            + targetColumns.get(field).type().declared()
                            + " cannot hold it exactly. Correct the value, or change the target's type.");
        }
    }
}
