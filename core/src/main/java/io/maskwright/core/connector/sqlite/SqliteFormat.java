package io.maskwright.core.connector.sqlite;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.FieldCodec;
import io.maskwright.core.rows.FieldImporter;
import io.maskwright.core.rows.Numbers;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** A field is its storage class in one byte, then the value: in SQLite a type belongs to each value. */
enum SqliteFormat implements RowFormat, FieldCodec {
    INSTANCE;

    // The numbers by which SQLite itself names the storage classes.
    static final int INTEGER = 1;
    static final int REAL = 2;
    static final int TEXT_VALUE = 3;
    static final int BLOB = 4;

    private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d+)?");

    @Override
    public String id() {
        return "sqlite";
    }

    @Override
    public Optional<FieldCodec> codec(Column column) {
        return Optional.of(Set.of("TEXT", "BLOB").contains(column.type().base()) ? this : new NumericAffinity());
    }

    /** Such a column turns text that reads as a number into one, as a scrambled 12A345 would be if it came out as 57E812. */
    private static final class NumericAffinity implements FieldCodec {
        private static final Pattern EXPONENT = Pattern.compile("\\s*[+-]?(\\d+\\.?\\d*|\\.\\d+)[eE][+-]?\\d+\\s*");

        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            INSTANCE.decode(row, start, length, out);
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            if (holdsE(masked, index) && EXPONENT.matcher(masked.text(index)).matches()) {
                throw new NonConformantValue(
                        index, "has a mask that SQLite would turn into a number, as the column is not declared TEXT");
            }
            INSTANCE.encode(masked, index, row, start, length, out);
        }

        @Override
        public String display(byte[] row, int start, int length) {
            return INSTANCE.display(row, start, length);
        }

        private static boolean holdsE(Values values, int index) {
            for (int at = values.start(index); at < values.start(index) + values.length(index); at++) {
                if ((values.bytes()[at] | ' ') == 'e') {
                    return true;
                }
            }
            return false;
        }
    }

    /** Reads a value of any class as its bytes, and writes a blob. */
    @Override
    public Optional<FieldCodec> bytesCodec(Column column) {
        return Optional.of(new FieldCodec() {
            @Override
            public void decode(byte[] row, int start, int length, Values out) {
                out.add(row, start + 1, length - 1);
            }

            @Override
            public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
                addBytes(
                        out, length > 1 ? BLOB : row[start], masked.bytes(), masked.start(index), masked.length(index));
            }
        });
    }

    @Override
    public long wholeNumber(Column column, byte[] row, int start, int length) {
        return switch (row[start]) {
            case INTEGER -> Numbers.whole(RowBatch.longAt(row, start + 1));
            case REAL -> Numbers.whole(Double.longBitsToDouble(RowBatch.longAt(row, start + 1)));
            default -> NOT_BINARY;
        };
    }

    static void addNumber(RowBatch out, int storageClass, long bits) {
        out.putInt(1 + Long.BYTES);
        out.putByte(storageClass);
        out.putLong(bits);
    }

    static void addBytes(RowBatch out, int storageClass, byte[] bytes, int start, int length) {
        out.putInt(1 + length);
        out.putByte(storageClass);
        out.put(bytes, start, length);
    }

    @Override
    public void decode(byte[] row, int start, int length, Values out) {
        switch (row[start]) {
            case INTEGER -> out.add(RowBatch.longAt(row, start + 1));
            case REAL ->
                out.add(Numbers.plain(Double.toString(Double.longBitsToDouble(RowBatch.longAt(row, start + 1)))));
            default -> {
                if (row[start] == BLOB && length > 1) {
                    throw new NonConformantValue(out.count(), "is a blob, which only Placeholder and Null can mask");
                }
                out.add(row, start + 1, length - 1);
            }
        }
    }

    /** A number stays a number as long as its mask spells one. */
    @Override
    public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
        int storageClass = row[start];
        if (storageClass == REAL && DECIMAL.matcher(masked.text(index)).matches()) {
            addNumber(out, REAL, Double.doubleToRawLongBits(Double.parseDouble(masked.text(index))));
            return;
        }
        OptionalLong integer = storageClass == INTEGER ? masked.integer(index) : OptionalLong.empty();
        if (integer.isPresent()) {
            addNumber(out, INTEGER, integer.getAsLong());
            return;
        }
        addBytes(
                out,
                storageClass == BLOB ? BLOB : TEXT_VALUE,
                masked.bytes(),
                masked.start(index),
                masked.length(index));
    }

    @Override
    public String display(byte[] row, int start, int length) {
        return row[start] == BLOB ? "(" + (length - 1) + " bytes)" : FieldCodec.super.display(row, start, length);
    }

    @Override
    public boolean export(Column column, byte[] row, int start, int length, Values out) {
        if (row[start] == REAL) {
            double value = Double.longBitsToDouble(RowBatch.longAt(row, start + 1));
            out.add(
                    Math.abs(value) >= 1e7 && Math.abs(value) < 1e15
                            ? BigDecimal.valueOf(value).toPlainString()
                            : Double.toString(value));
        } else if (row[start] == INTEGER) {
            decode(row, start, length, out);
        } else {
            out.add(row, start + 1, length - 1);
        }
        return row[start] == BLOB;
    }

    @Override
    public FieldImporter importer(Column from, Column to) {
        return SqliteImport.importer(from, to);
    }
}
