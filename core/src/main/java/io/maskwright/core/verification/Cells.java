package io.maskwright.core.verification;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.FieldCodec;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ValueKind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch, with the place of each field. */
final class Cells {
    private final RowBatch batch;
    private final RowFormat format;
    private final List<Column> columns;
    private final int width;
    private final int[] starts;
    private final int[] lengths;
    private final @Nullable Values[] texts;

    Cells(RowBatch batch, RowFormat format, List<Column> columns) {
        this.batch = batch;
        this.format = format;
        this.columns = columns;
        this.width = columns.size();
        this.starts = new int[batch.rows() * width];
        this.lengths = new int[starts.length];
        this.texts = new Values[width];
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int cell = 0; cell < starts.length; ) {
            at += RowBatch.ROW_HEADER;
            for (int field = 0; field < width; field++) {
                int length = RowBatch.intAt(bytes, at);
                at += RowBatch.FIELD_HEADER;
                starts[cell] = at;
                lengths[cell++] = length;
                at += Math.max(0, length);
            }
        }
    }

    /** Whether a format spells every value as text, and not in a server's own binary form. */
    static boolean spellsOut(String formatId) {
        return Connectors.all().stream()
                .anyMatch(kind -> kind.portableFormat().id().equals(formatId));
    }

    int rows() {
        return batch.rows();
    }

    byte[] bytes() {
        return batch.bytes();
    }

    int start(int row, int field) {
        return starts[row * width + field];
    }

    /** Negative for NULL. */
    int length(int row, int field) {
        return lengths[row * width + field];
    }

    /** See {@link RowFormat#wholeNumber}. The field is not NULL. */
    long wholeNumber(int row, int field) {
        return format.wholeNumber(columns.get(field), bytes(), start(row, field), length(row, field));
    }

    boolean sameAs(Cells other, int row, int field) {
        int length = length(row, field);
        int start = start(row, field);
        int otherStart = other.start(row, field);
        return length == other.length(row, field)
                && (length < 0
                        || Arrays.equals(
                                bytes(), start, start + length, other.bytes(), otherStart, otherStart + length));
    }

    /** A column without what its format wraps around each value. Whole numbers and UUIDs are spelled out in any format. */
    Values text(int field) {
        Values known = texts[field];
        if (known != null) {
            return known;
        }
        Column column = columns.get(field);
        ValueKind kind = column.type().kind();
        FieldCodec codec = (kind == ValueKind.UUID || kind == ValueKind.INTEGER) && !spellsOut(format.id())
                ? format.codec(column).orElse(null)
                : null;
        Values values = new Values(rows(), batch.size() / width);
        for (int row = 0; row < rows(); row++) {
            int length = length(row, field);
            if (length < 0) {
                values.addNull();
            } else if (codec != null) {
                codec.decode(bytes(), start(row, field), length, values);
            } else {
                format.export(column, bytes(), start(row, field), length, values);
            }
        }
        texts[field] = values;
        return values;
    }
}
