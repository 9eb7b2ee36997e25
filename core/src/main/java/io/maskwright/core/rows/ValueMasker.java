package io.maskwright.core.rows;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.RowMasker;
import io.maskwright.core.masking.StandIn;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.Column;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decodes a column's fields, masks them, and deals with those that do not conform as the rule says. */
final class ValueMasker implements FieldMasker {
    private final ColumnMask rule;
    private final FieldCodec codec;
    private final Masker masker;
    private final OnNonConformant choice;
    private final @Nullable Masker standIn;
    /** Whether a value that a condition keeps is copied as it came, which its text may not spell exactly. */
    private final boolean copiesKept;

    ValueMasker(ColumnMask rule, Column column, RowFormat format, MaskingKey key) {
        Algorithm algorithm = Algorithms.of(rule.mask());
        this.rule = rule;
        codec = (algorithm.has(Trait.TAKES_BYTES) ? format.bytesCodec(column) : format.codec(column)).orElseThrow();
        masker = algorithm.masker(key, rule.mask(), rule.shape());
        copiesKept = algorithm.has(Trait.READS_ROW);
        choice = rule.mask().options().onNonConformant();
        standIn = choice == OnNonConformant.SCRAMBLE ? new StandIn(key, rule.mask(), rule.shape()) : null;
    }

    @Override
    public Result mask(ColumnFields fields, RowContext rows, Faults faults) {
        try {
            Values source = fields.decode(codec, 0, fields.count());
            return new Masked(fields, source, RowMasker.mask(masker, source, rows), faults);
        } catch (NonConformantValue some) {
            Masked result = new Masked(fields, new Values(fields.count(), 0), new Values(fields.count(), 0), faults);
            result.fill(rows, 0, fields.count());
            return result;
        }
    }

    private final class Masked implements Result {
        private final ColumnFields fields;
        private final Values source;
        private final Values masked;
        private final Faults faults;
        private final BitSet scrambled = new BitSet();

        Masked(ColumnFields fields, Values source, Values masked, Faults faults) {
            this.fields = fields;
            this.source = source;
            this.masked = masked;
            this.faults = faults;
        }

        /** Halves a range until the values that do not conform stand alone, so the others still mask in bulk. */
        void fill(RowContext rows, int from, int to) {
            Values part = null;
            try {
                part = fields.decode(codec, from, to);
                append(
                        RowMasker.mask(
                                masker,
                                part,
                                rows.select(IntStream.range(from, to).toArray())),
                        masked);
                append(part, source);
            } catch (NonConformantValue value) {
                if (to - from > 1) {
                    fill(rows, from, (from + to) >>> 1);
                    fill(rows, (from + to) >>> 1, to);
                } else {
                    append(part == null ? oneNull() : part, source);
                    append(replacement(from, part, value), masked);
                }
            }
        }

        /** @param value null if the field cannot even be read */
        private Values replacement(int row, @Nullable Values value, NonConformantValue why) {
            NonConformantValue fault = new NonConformantValue(row, String.valueOf(why.getMessage()));
            Values instead = choice == OnNonConformant.NULL ? oneNull() : scramble(row, value);
            if (instead == null) {
                faults.failed(fault);
                return oneNull();
            }
            faults.replaced(fault);
            return instead;
        }

        private @Nullable Values scramble(int row, @Nullable Values value) {
            if (standIn == null || value == null || scrambled.get(row)) {
                return null;
            }
            scrambled.set(row);
            try {
                return standIn.mask(value);
            } catch (NonConformantValue notEvenText) {
                return null;
            }
        }

        @Override
        public void write(int row, RowBatch out) {
            if (copiesKept && isKept(row)) {
                out.addField(fields.bytes(), fields.start(row), fields.length(row));
            } else {
                write(masked, row, row, out);
            }
        }

        private boolean isKept(int row) {
            return !masked.isNull(row)
                    && Arrays.equals(
                            masked.bytes(),
                            masked.start(row),
                            masked.start(row) + masked.length(row),
                            source.bytes(),
                            source.start(row),
                            source.start(row) + source.length(row));
        }

        private void write(Values values, int index, int row, RowBatch out) {
            if (values.isNull(index)) {
                out.addNull();
                return;
            }
            try {
                codec.encode(values, index, fields.bytes(), fields.start(row), fields.length(row), out);
            } catch (NonConformantValue misfit) {
                write(replacement(row, fields.decode(codec, row, row + 1), misfit), 0, row, out);
            }
        }

        @Override
        public long growth() {
            return (long) masked.totalBytes() - source.totalBytes();
        }

        @Override
        public Optional<RowContext.Masked> values() {
            return Optional.of(new RowContext.Masked(rule.column(), rule.mask(), source, masked));
        }
    }

    private static Values oneNull() {
        Values one = new Values(1, 0);
        one.addNull();
        return one;
    }

    private static void append(Values from, Values to) {
        for (int i = 0; i < from.count(); i++) {
            to.add(from, i);
        }
    }
}
