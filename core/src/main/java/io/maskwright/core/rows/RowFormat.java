package io.maskwright.core.rows;

import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How one kind of database writes its values into a {@link RowBatch}. It needs no connection. */
public interface RowFormat {
    /** What {@link #wholeNumber} says of a field that holds no number in binary form. */
    long NOT_BINARY = -1;

    /** The name by which a stored plan refers to this format. */
    String id();

    /** Empty if the format carries the column without being able to read it. */
    Optional<FieldCodec> codec(Column column);

    /** The codec for an algorithm that takes a value's bytes, which need not be text. */
    default Optional<FieldCodec> bytesCodec(Column column) {
        return codec(column);
    }

    /** Present in a format that reads the columns whose type has an element. */
    default Optional<ArraySyntax> arrays() {
        return Optional.empty();
    }

    /** Every field of a batch as text; a field that the format cannot read is given by its size. */
    default List<List<@Nullable String>> display(RowBatch batch, List<Column> columns) {
        List<Optional<FieldCodec>> codecs = columns.stream().map(this::codec).toList();
        List<List<@Nullable String>> rows = new ArrayList<>();
        byte[] bytes = batch.bytes();
        int at = 0;
        while (rows.size() < batch.rows()) {
            List<@Nullable String> row = new ArrayList<>();
            at += RowBatch.ROW_HEADER;
            for (Optional<FieldCodec> codec : codecs) {
                int length = RowBatch.intAt(bytes, at);
                int start = at + RowBatch.FIELD_HEADER;
                row.add(
                        length == RowBatch.NULL_LENGTH
                                ? null
                                : codec.map(found -> found.display(bytes, start, length))
                                        .orElse("(" + length + " bytes)"));
                at = RowBatch.skipField(bytes, at);
            }
            rows.add(row);
        }
        return rows;
    }

    /** Adds a field's exact text, or its bytes, for another kind of database. Returns true for bytes. */
    default boolean export(Column column, byte[] row, int start, int length, Values out) {
        boolean binary = column.type().kind() == ValueKind.BINARY;
        (binary ? bytesCodec(column).orElseThrow() : FieldCodec.TEXT).decode(row, start, length, out);
        return binary || column.type().trait() == ColumnType.Trait.RAW;
    }

    /** The size of a number that a field holds in binary form; 0 if it has a fraction or outgrows a {@code long}. */
    default long wholeNumber(Column column, byte[] row, int start, int length) {
        return NOT_BINARY;
    }

    /** Only the format that {@code Connector.portableFormat} names need have one. */
    default FieldImporter importer(Column from, Column to) {
        throw new UnsupportedOperationException(id());
    }
}
