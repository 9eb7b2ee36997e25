package io.maskwright.core.discovery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.ArraySyntax;
import io.maskwright.core.rows.FieldCodec;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sampled rows of one table: a spread sample, and further rows for the columns that were nearly empty in it. */
record TableSample(List<Sample> parts) {
    static final TableSample NONE = new TableSample(List.of());
    static final int ROWS = 1000;

    private static final int FEW_VALUES = 8;
    private static final int FILLED_ROWS = 40;
    private static final int MOST_SEARCHES = 4;
    private static final int MOST_ELEMENTS = 100;

    /** A sample with its values by column name. */
    record Taken(TableSample sample, Map<String, ColumnValues> values) {}

    static Taken take(Sampler sampler, Table table) {
        return take(sampler, table, Integer.MAX_VALUE);
    }

    /** Decodes only enough values to tell which columns are nearly empty. */
    static TableSample takeRows(Sampler sampler, Table table) {
        return take(sampler, table, FEW_VALUES).sample();
    }

    private static Taken take(Sampler sampler, Table table, int mostValues) {
        Map<String, ColumnValues> values = new HashMap<>();
        List<Column> columns = table.columns().stream()
                .filter(column -> column.role() != Column.Role.GENERATED)
                .toList();
        if (columns.isEmpty()) {
            return new Taken(NONE, values);
        }
        List<Sample> parts = new ArrayList<>();
        Sample part = sampler.spread(table, columns, ROWS);
        int wanted = Math.min(FEW_VALUES, part.rows().rows());
        while (true) {
            parts.add(part);
            collect(part, values, mostValues);
            List<Column> sparse = part.columns().stream()
                    .filter(column -> requireNonNull(values.get(column.name())).filled() < wanted)
                    .toList();
            // A search that filled its rows may have been crowded by the columns that now have enough.
            boolean exhausted = parts.size() > 1 && part.rows().rows() < FILLED_ROWS;
            if (sparse.isEmpty() || exhausted || parts.size() > MOST_SEARCHES) {
                return new Taken(new TableSample(parts), values);
            }
            part = sampler.filled(table, sparse, FILLED_ROWS);
        }
    }

    long bytes() {
        return parts.stream().mapToLong(part -> part.rows().bytes().length).sum();
    }

    private static void collect(Sample sample, Map<String, ColumnValues> values, int mostValues) {
        List<FieldReader> readers = sample.columns().stream()
                .map(column -> new FieldReader(
                        sample.format(), column, values.computeIfAbsent(column.name(), unused -> new ColumnValues())))
                .toList();
        byte[] bytes = sample.rows().bytes();
        int at = 0;
        for (int row = 0; row < sample.rows().rows(); row++) {
            at += RowBatch.ROW_HEADER;
            for (FieldReader reader : readers) {
                if (reader.into.filled() < mostValues) {
                    reader.read(bytes, at + RowBatch.FIELD_HEADER, RowBatch.intAt(bytes, at));
                }
                at = RowBatch.skipField(bytes, at);
            }
        }
    }

    /** Decodes the fields of one column. */
    private static final class FieldReader {
        /** Numbers, dates and the like hide nothing rare, so a part of the sample tells all. */
        private static final Set<ValueKind> UNIFORM =
                EnumSet.of(ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.DATE, ValueKind.TIMESTAMP, ValueKind.UUID);

        private final FieldCodec text;
        private final FieldCodec raw;
        private final ValueKind kind;
        private final ColumnValues into;
        private final Values decoded = new Values(0, 0);

        private final @Nullable ArraySyntax arrays;

        FieldReader(RowFormat format, Column whole, ColumnValues into) {
            Column column = whole.ofValues();
            this.arrays =
                    whole.type().element() == null ? null : format.arrays().orElseThrow();
            this.text = format.codec(column).orElseThrow();
            this.raw = format.bytesCodec(column).orElseThrow();
            this.kind = column.type().kind();
            this.into = into;
        }

        /** An array is judged by its elements, as if each were a value of the column. */
        void read(byte[] row, int start, int length) {
            if (arrays == null || length <= 0) {
                readValue(row, start, length);
                return;
            }
            RowBatch elements = new RowBatch(length);
            arrays.split(row, start, length, elements);
            int at = RowBatch.ROW_HEADER;
            for (int element = 0; element < Math.min(MOST_ELEMENTS, elements.rows()); element++) {
                readValue(elements.bytes(), at + RowBatch.FIELD_HEADER, RowBatch.intAt(elements.bytes(), at));
                at = RowBatch.skipField(elements.bytes(), at) + RowBatch.ROW_HEADER;
            }
        }

        private void readValue(byte[] row, int start, int length) {
            if (length <= 0 || (into.hasEnough() && (UNIFORM.contains(kind) || into.binary()))) {
                return;
            }
            int index = decoded.count();
            if (kind != ValueKind.BINARY && text.equals(FieldCodec.TEXT)) {
                into.add(new String(row, start, length, UTF_8));
            } else if (kind != ValueKind.BINARY && decodesAsText(row, start, length)) {
                into.add(decoded.text(index));
            } else {
                raw.decode(row, start, length, decoded);
                into.addBlob(new String(decoded.bytes(), decoded.start(index), decoded.length(index), ISO_8859_1));
            }
        }

        private boolean decodesAsText(byte[] row, int start, int length) {
            try {
                text.decode(row, start, length, decoded);
                return true;
            } catch (NonConformantValue blob) {
                return false;
            }
        }
    }
}
