package io.maskwright.core.rows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Masks the batches of one stream of rows. Only masked columns are decoded; the rest is copied as it came. */
public final class BatchMasker {
    private final Table table;
    private final List<Column> columns;
    private final RowFormat format;
    private final String place;
    private final Field[] fields;
    private long rowsDone;

    /** A masked field. One that ends as NULL is never decoded, so it may be of any type. */
    private record Field(
            int position, ColumnMask rule, @Nullable Decoded decoded) {}

    private record Decoded(FieldCodec codec, Masker masker) {}

    /**
     * Prepares to mask rows that hold the given columns of a table.
     *
     * @param place which part of the table the stream is, for naming a row by position; empty for all of it
     */
    public BatchMasker(
            Table table, List<Column> columns, RowFormat format, List<ColumnMask> masks, MaskingKey key, String place) {
        this.table = table;
        this.columns = columns;
        this.format = format;
        this.place = place;
        List<String> names = columns.stream().map(Column::name).toList();
        this.fields = masks.stream()
                .map(rule -> {
                    int position = names.indexOf(rule.column());
                    Algorithm algorithm = Algorithms.of(rule.mask());
                    return new Field(
                            position,
                            rule,
                            algorithm.has(Trait.WRITES_NULL)
                                    ? null
                                    : new Decoded(
                                            codec(algorithm, columns.get(position)),
                                            algorithm.masker(key, rule.mask(), rule.shape())));
                })
                .sorted(Comparator.comparingInt(Field::position))
                .toArray(Field[]::new);
    }

    private FieldCodec codec(Algorithm algorithm, Column column) {
        return (algorithm.has(Trait.TAKES_BYTES) ? format.bytesCodec(column) : format.codec(column)).orElseThrow();
    }

    public RowBatch mask(RowBatch batch) {
        if (fields.length == 0) {
            return batch;
        }
        int[] starts = locateFields(batch);
        Values[] masked = new Values[fields.length];
        long growth = 0;
        for (int field = 0; field < fields.length; field++) {
            Decoded decoded = fields[field].decoded();
            if (decoded != null) {
                try {
                    Values source = decode(batch, starts, field, decoded.codec(), 0, batch.rows());
                    masked[field] = decoded.masker().mask(source);
                    growth += masked[field].totalBytes() - source.totalBytes();
                } catch (NonConformantValue value) {
                    throw describe(value, fields[field], batch);
                }
            }
        }
        RowBatch result = assemble(batch, starts, masked, Math.toIntExact(batch.size() + Math.max(0, growth) + 64));
        rowsDone += batch.rows();
        return result;
    }

    /** Masks nothing, but reports for each column how many values of the batch do not conform, and the first of them. */
    public void scan(RowBatch batch, BiConsumer<Integer, BadValue> report) {
        int[] starts = locateFields(batch);
        for (int field = 0; field < fields.length; field++) {
            Decoded decoded = fields[field].decoded();
            if (decoded == null || fault(batch, starts, field, decoded, 0, batch.rows()) == null) {
                continue;
            }
            BadValue first = null;
            int count = 0;
            for (int row = 0; row < batch.rows(); row++) {
                NonConformantValue value = fault(batch, starts, field, decoded, row, row + 1);
                if (value != null) {
                    count++;
                    first = first != null
                            ? first
                            : describe(
                                    new NonConformantValue(row, String.valueOf(value.getMessage())),
                                    fields[field],
                                    batch);
                }
            }
            report.accept(count, requireNonNull(first));
        }
        rowsDone += batch.rows();
    }

    private @Nullable NonConformantValue fault(
            RowBatch batch, int[] starts, int field, Decoded decoded, int from, int to) {
        try {
            decoded.masker().mask(decode(batch, starts, field, decoded.codec(), from, to));
            return null;
        } catch (NonConformantValue value) {
            return value;
        }
    }

    /** Where each masked field's header starts, row after row. */
    private int[] locateFields(RowBatch batch) {
        int[] starts = new int[batch.rows() * fields.length];
        byte[] bytes = batch.bytes();
        int width = columns.size();
        int at = 0;
        for (int found = 0; found < starts.length; ) {
            at += RowBatch.ROW_HEADER;
            int position = 0;
            for (Field field : fields) {
                for (; position < field.position(); position++) {
                    at = RowBatch.skipField(bytes, at);
                }
                starts[found++] = at;
            }
            for (; position < width; position++) {
                at = RowBatch.skipField(bytes, at);
            }
        }
        return starts;
    }

    private Values decode(RowBatch batch, int[] starts, int field, FieldCodec codec, int from, int to) {
        byte[] bytes = batch.bytes();
        Values values = new Values(to - from, (to - from) * 24);
        for (int index = from * fields.length + field; index < to * fields.length; index += fields.length) {
            int length = RowBatch.intAt(bytes, starts[index]);
            if (length == RowBatch.NULL_LENGTH) {
                values.addNull();
            } else {
                codec.decode(bytes, starts[index] + RowBatch.FIELD_HEADER, length, values);
            }
        }
        return values;
    }

    private RowBatch assemble(RowBatch batch, int[] starts, Values[] masked, int capacity) {
        RowBatch out = new RowBatch(capacity);
        byte[] bytes = batch.bytes();
        int copied = 0;
        int index = 0;
        for (int row = 0; row < batch.rows(); row++) {
            for (int field = 0; field < fields.length; field++) {
                int at = starts[index++];
                if (at > copied) {
                    out.put(bytes, copied, at - copied);
                }
                copied = RowBatch.skipField(bytes, at);
                Decoded decoded = fields[field].decoded();
                if (decoded == null || masked[field].isNull(row)) {
                    out.addNull();
                    continue;
                }
                try {
                    int start = at + RowBatch.FIELD_HEADER;
                    decoded.codec().encode(masked[field], row, bytes, start, copied - start, out);
                } catch (NonConformantValue value) {
                    throw describe(value, fields[field], batch);
                }
            }
        }
        out.put(bytes, copied, batch.size() - copied);
        out.countRows(batch.rows());
        return out;
    }

    private BadValue describe(NonConformantValue value, Field field, RowBatch batch) {
        return new BadValue(
                new ColumnName(table.name(), field.rule().column()),
                field.rule().mask().algorithm(),
                rowKey(batch, value.index()).orElse("row " + (rowsDone + value.index() + 1) + place),
                String.valueOf(value.getMessage()));
    }

    /** The row's key, unless that is masked or unreadable. */
    private Optional<String> rowKey(RowBatch batch, int row) {
        List<String> names = columns.stream().map(Column::name).toList();
        List<String> key = table.primaryKey().isEmpty()
                ? columns.stream()
                        .filter(column -> column.role() == Column.Role.ROW_ID)
                        .map(Column::name)
                        .toList()
                : table.primaryKey();
        boolean showable = !key.isEmpty()
                && Arrays.stream(fields)
                        .noneMatch(field -> key.contains(field.rule().column()))
                && key.stream()
                        .allMatch(name -> names.contains(name)
                                && format.codec(columns.get(names.indexOf(name)))
                                        .isPresent());
        if (!showable) {
            return Optional.empty();
        }
        RowBatch own = batch.row(row, columns.size());
        return Optional.of(key.stream()
                .map(name -> name + " = "
                        + format.display(own.field(names.indexOf(name)), List.of(columns.get(names.indexOf(name))))
                                .get(0)
                                .get(0))
                .collect(joining(" and ", "the row with ", "")));
    }
}
