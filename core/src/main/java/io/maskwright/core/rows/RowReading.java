package io.maskwright.core.rows;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Groups;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives the algorithms that read other columns what they read, and says in which order the columns are masked. */
final class RowReading {
    private static final Set<ValueKind> FOUND_IN_TEXT =
            EnumSet.of(ValueKind.TEXT, ValueKind.DYNAMIC, ValueKind.INTEGER, ValueKind.DATE, ValueKind.UUID);
    private static final int LAST = Integer.MAX_VALUE;

    private final List<Column> columns;
    private final RowFormat format;
    private final List<ColumnMask> masks;
    /** For each masked column that reads others, those by the name under which its masker asks for them. */
    private final Map<String, Map<String, String>> reads = new HashMap<>();

    RowReading(List<Column> columns, RowFormat format, List<ColumnMask> masks) {
        this.columns = columns;
        this.format = format;
        this.masks = masks;
        for (ColumnMask rule : masks) {
            Algorithm algorithm = Algorithms.of(rule.mask());
            if (algorithm.dependsOnRow()) {
                Map<String, String> named = new HashMap<>();
                algorithm.reads(rule.mask()).forEach(column -> named.put(column, column));
                masks.stream()
                        .filter(other -> Groups.together(rule.mask(), other.mask()))
                        .forEach(other ->
                                named.put(String.valueOf(other.mask().options().role()), other.column()));
                reads.put(rule.column(), named);
            }
        }
    }

    /** Plain columns come first, then a group's in the order of its roles, then those that search for the others' values. */
    static int rank(ColumnMask rule) {
        Algorithm algorithm = Algorithms.of(rule.mask());
        if (algorithm.has(Trait.SEARCHES_ROW)) {
            return algorithm.has(Trait.READS_ROW) ? LAST - 1 : LAST;
        }
        return algorithm.roles().indexOf(String.valueOf(rule.mask().options().role()));
    }

    InBatch in(RowBatch batch) {
        return new InBatch(batch);
    }

    /** What is known of one batch so far. */
    final class InBatch {
        private final RowBatch batch;
        private final Map<String, Values> decoded = new HashMap<>();
        private final List<RowContext.Masked> masked = new ArrayList<>();

        private InBatch(RowBatch batch) {
            this.batch = batch;
            if (!reads.isEmpty()) {
                masks.stream()
                        .filter(rule -> Algorithms.of(rule.mask()).has(Trait.WRITES_NULL))
                        .forEach(this::addNulled);
            }
        }

        /** A name that ends as NULL in its own column must not live on in a note. */
        private void addNulled(ColumnMask rule) {
            Column column = column(rule.column());
            if (FOUND_IN_TEXT.contains(column.type().kind())
                    && format.codec(column).isPresent()) {
                Values nulls = Values.of(Collections.nCopies(batch.rows(), null));
                masked.add(new RowContext.Masked(rule.column(), rule.mask(), source(rule.column()), nulls));
            }
        }

        RowContext of(ColumnMask rule) {
            Map<String, String> names = reads.get(rule.column());
            if (names == null) {
                return RowContext.NONE;
            }
            Map<String, RowContext.Named> named = new HashMap<>();
            names.forEach(
                    (name, column) -> named.put(name, new RowContext.Named(column, source(column), maxLength(column))));
            return new RowContext(named, List.copyOf(masked));
        }

        void add(FieldMasker.Result result) {
            if (!reads.isEmpty()) {
                result.values().ifPresent(masked::add);
            }
        }

        private Values source(String name) {
            return decoded.computeIfAbsent(name, unused -> decode(column(name)));
        }

        /** A field that is no text, such as a binary key, is read as its bytes. */
        private Values decode(Column column) {
            int[] headers = batch.headers(new int[] {columns.indexOf(column)}, columns.size());
            ColumnFields fields = new ColumnFields(batch.bytes(), headers, 0, 1, batch.rows());
            FieldCodec codec = (column.type().kind() == ValueKind.BINARY
                            ? format.bytesCodec(column)
                            : format.codec(column))
                    .orElseThrow();
            Values values = new Values(batch.rows(), 16 * batch.rows());
            for (int row = 0; row < batch.rows(); row++) {
                if (fields.isNull(row)) {
                    values.addNull();
                    continue;
                }
                try {
                    codec.decode(batch.bytes(), fields.start(row), fields.length(row), values);
                } catch (NonConformantValue notText) {
                    values.add(batch.bytes(), fields.start(row), fields.length(row));
                }
            }
            return values;
        }
    }

    private Column column(String name) {
        return columns.stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private int maxLength(String column) {
        return masks.stream()
                .filter(rule -> rule.column().equals(column))
                .mapToInt(rule -> rule.shape().maxLength())
                .findFirst()
                .orElse(Shape.UNLIMITED);
    }
}
