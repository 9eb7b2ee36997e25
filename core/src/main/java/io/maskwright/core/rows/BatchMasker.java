package io.maskwright.core.rows;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Masks the batches of one stream of rows. Only masked columns are decoded; the rest is copied as it came. */
public final class BatchMasker {
    private final Table table;
    private final int width;
    private final RowNames rowNames;
    /** In the order of the columns. */
    private final Field[] fields;

    private final int[] positions;
    /** The indexes of the fields, in the order in which they are masked. */
    private final int[] order;

    private final RowReading reading;
    private final ChangeWatch changes;
    private final Map<String, Long> replaced = new TreeMap<>();
    private long rowsDone;

    /** A masked field. One that ends as NULL has no masker and is never decoded, so it may be of any type. */
    private record Field(
            int position, ColumnMask rule, @Nullable FieldMasker masker) {}

    /**
     * Values of one column that do not conform.
     *
     * @param replaced whether the column's {@code on_non_conformant} deals with them; if not, they fail a run
     */
    public record Misfits(int count, BadValue first, boolean replaced) {}

    /**
     * Prepares to mask rows that hold the given columns of a table.
     *
     * @param place which part of the table the stream is, for naming a row by position; empty for all of it
     */
    public BatchMasker(
            Table table, List<Column> columns, RowFormat format, List<ColumnMask> masks, MaskingKey key, String place) {
        this.table = table;
        this.changes = new ChangeWatch(table.name());
        this.width = columns.size();
        this.rowNames = new RowNames(
                table, columns, format, masks.stream().map(ColumnMask::column).toList(), place);
        List<String> names = columns.stream().map(Column::name).toList();
        this.fields = masks.stream()
                .map(rule -> {
                    int position = names.indexOf(rule.column());
                    return new Field(position, rule, masker(rule, columns.get(position), format, key));
                })
                .sorted(Comparator.comparingInt(Field::position))
                .toArray(Field[]::new);
        this.positions = Arrays.stream(fields).mapToInt(Field::position).toArray();
        this.order = IntStream.range(0, fields.length)
                .boxed()
                .sorted(Comparator.comparingInt(index -> RowReading.rank(fields[index].rule())))
                .mapToInt(Integer::intValue)
                .toArray();
        this.reading = new RowReading(columns, format, masks);
    }

    private static @Nullable FieldMasker masker(ColumnMask rule, Column column, RowFormat format, MaskingKey key) {
        if (Algorithms.of(rule.mask()).has(Trait.WRITES_NULL)) {
            return null;
        }
        return column.type().element() == null
                ? new ValueMasker(rule, column, format, key)
                : new ArrayMasker(format.arrays().orElseThrow(), new ValueMasker(rule, column.ofValues(), format, key));
    }

    /** Throws a {@link BadValue} for a value that does not conform, unless its rule says what to write instead */
    public RowBatch mask(RowBatch batch) {
        return fields.length == 0 ? batch : mask(batch, field -> new Counter(field, batch));
    }

    /** For each column that has had any, how many values did not conform and became NULL or were scrambled. */
    public Map<String, Long> nonConformant() {
        return new TreeMap<>(replaced);
    }

    /** For each masked column that has had values other than blanks, whether any of them has changed. */
    public Map<String, Boolean> changed() {
        return changes.changed();
    }

    /** Masks a batch only to report the values that do not conform. */
    public void scan(RowBatch batch, Consumer<Misfits> report) {
        List<Collector> collectors = new ArrayList<>();
        long before = rowsDone;
        mask(batch, field -> {
            Collector collector = new Collector(field, new ArrayList<>(), new ArrayList<>());
            collectors.add(collector);
            return collector;
        });
        for (Collector found : collectors) {
            for (boolean dealtWith : List.of(false, true)) {
                List<NonConformantValue> values = dealtWith ? found.replacedValues() : found.failedValues();
                if (!values.isEmpty()) {
                    report.accept(new Misfits(
                            values.size(), describe(values.get(0), found.field(), batch, before), dealtWith));
                }
            }
        }
    }

    private RowBatch mask(RowBatch batch, Function<Field, FieldMasker.Faults> faults) {
        int[] headers = batch.headers(positions, width);
        RowReading.InBatch row = reading.in(batch);
        FieldMasker.Result[] results = new FieldMasker.Result[fields.length];
        long growth = 0;
        for (int index : order) {
            FieldMasker masker = fields[index].masker();
            if (masker != null) {
                results[index] = masker.mask(
                        new ColumnFields(batch.bytes(), headers, index, fields.length, batch.rows()),
                        row.of(fields[index].rule()),
                        faults.apply(fields[index]));
                growth += results[index].growth();
                row.add(results[index]);
                results[index].values().ifPresent(changes::watch);
            }
        }
        RowBatch result = assemble(batch, headers, results, Math.toIntExact(batch.size() + Math.max(0, growth) + 64));
        rowsDone += batch.rows();
        return result;
    }

    private RowBatch assemble(RowBatch batch, int[] headers, FieldMasker.Result[] results, int capacity) {
        RowBatch out = new RowBatch(capacity);
        byte[] bytes = batch.bytes();
        int copied = 0;
        int index = 0;
        for (int row = 0; row < batch.rows(); row++) {
            for (FieldMasker.Result result : results) {
                int at = headers[index++];
                if (at > copied) {
                    out.put(bytes, copied, at - copied);
                }
                copied = RowBatch.skipField(bytes, at);
                if (result == null) {
                    out.addNull();
                } else {
                    result.write(row, out);
                }
            }
        }
        out.put(bytes, copied, batch.size() - copied);
        out.countRows(batch.rows());
        return out;
    }

    private BadValue describe(NonConformantValue value, Field field, RowBatch batch, long before) {
        return new BadValue(
                new ColumnName(table.name(), field.rule().column()),
                field.rule().mask().algorithm(),
                rowNames.of(batch, value.index(), before),
                String.valueOf(value.getMessage()));
    }

    private final class Counter implements FieldMasker.Faults {
        private final Field field;
        private final RowBatch batch;

        Counter(Field field, RowBatch batch) {
            this.field = field;
            this.batch = batch;
        }

        @Override
        public void replaced(NonConformantValue value) {
            replaced.merge(field.rule().column(), 1L, Long::sum);
        }

        @Override
        public void failed(NonConformantValue value) {
            throw describe(value, field, batch, rowsDone);
        }
    }

    private record Collector(
            Field field, List<NonConformantValue> replacedValues, List<NonConformantValue> failedValues)
            implements FieldMasker.Faults {
        @Override
        public void replaced(NonConformantValue value) {
            replacedValues.add(value);
        }

        @Override
        public void failed(NonConformantValue value) {
            failedValues.add(value);
        }
    }
}
