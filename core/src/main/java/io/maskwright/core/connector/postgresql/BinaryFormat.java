package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.rows.FieldCodec;
import io.maskwright.core.rows.Numbers;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ValueKind;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;

/** Fields in the server's binary form, which saves it the parsing and printing of every value. */
enum BinaryFormat implements RowFormat {
    INSTANCE;

    private static final long DAYS_FROM_1970_TO_2000 = 10_957;
    private static final long MICROS_PER_DAY = 86_400_000_000L;
    private static final int DATE_LENGTH = "2000-01-01".length();

    @Override
    public String id() {
        return "postgresql-binary";
    }

    @Override
    public Optional<FieldCodec> codec(Column column) {
        return switch (column.type().kind()) {
            case TEXT -> TextFormat.INSTANCE.codec(column);
            case INTEGER -> Optional.of(new IntegerCodec());
            case DATE -> Optional.of(new DateCodec());
            case TIMESTAMP -> Optional.of(new TimestampCodec());
            case UUID -> Optional.of(new UuidCodec());
            case BINARY -> Optional.of(FieldCodec.TEXT);
            case DECIMAL, DYNAMIC, IP_ADDRESS, MAC_ADDRESS, DOCUMENT, OTHER -> Optional.empty();
        };
    }

    @Override
    public long wholeNumber(Column column, byte[] row, int start, int length) {
        ValueKind kind = column.type().kind();
        if (kind != ValueKind.DECIMAL) {
            return kind == ValueKind.INTEGER ? Numbers.whole(integer(row, start, length)) : NOT_BINARY;
        }
        String base = column.type().base();
        if (base.startsWith("numeric")) {
            return wholeNumeric(row, start);
        }
        return base.startsWith("double") ? Numbers.whole(Double.longBitsToDouble(RowBatch.longAt(row, start))) : 0;
    }

    /** Four words of 16 bits, of which the first counts the digits and the second places the point; then digits in base 10,000. */
    private static long wholeNumeric(byte[] row, int start) {
        long digits = integer(row, start, Short.BYTES);
        long weight = integer(row, start + Short.BYTES, Short.BYTES);
        if (digits == 0 || digits > weight + 1) {
            return 0;
        }
        long value = 0;
        for (int at = 0; at <= weight; at++) {
            if (value >= Long.MAX_VALUE / 10_000) {
                return 0;
            }
            value = value * 10_000 + (at < digits ? integer(row, start + (4 + at) * Short.BYTES, Short.BYTES) : 0);
        }
        return value;
    }

    private static long integer(byte[] row, int start, int length) {
        long value = row[start];
        for (int i = 1; i < length; i++) {
            value = value << 8 | (row[start + i] & 0xff);
        }
        return value;
    }

    private static final class IntegerCodec implements FieldCodec {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            out.add(integer(row, start, length));
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            OptionalLong plain = masked.integer(index);
            BigInteger value =
                    plain.isPresent() ? BigInteger.valueOf(plain.getAsLong()) : new BigInteger(masked.text(index));
            if (value.bitLength() >= length * Byte.SIZE) {
                throw new NonConformantValue(index, "has no masked form that fits the column's integer type");
            }
            out.putInt(length);
            for (int shift = (length - 1) * Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
                out.putByte((int) (value.longValue() >> shift));
            }
        }
    }

    private static final class DateCodec implements FieldCodec {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            int days = RowBatch.intAt(row, start);
            if (days == Integer.MAX_VALUE || days == Integer.MIN_VALUE) {
                out.add(days > 0 ? "infinity" : "-infinity");
            } else {
                appendDate(days, out);
                out.endValue();
            }
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            int days = RowBatch.intAt(row, start);
            out.putInt(Integer.BYTES);
            out.putInt(infinite(masked, index) ? days : (int) parseDate(masked, index));
        }
    }

    private static final class TimestampCodec implements FieldCodec {
        private final byte[] time = " 00:00:00.000000".getBytes(US_ASCII);

        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            long micros = RowBatch.longAt(row, start);
            if (micros == Long.MAX_VALUE || micros == Long.MIN_VALUE) {
                out.add(micros > 0 ? "infinity" : "-infinity");
            } else {
                appendDate(Math.floorDiv(micros, MICROS_PER_DAY), out);
                out.add(time, 0, spellTime(Math.floorMod(micros, MICROS_PER_DAY)));
            }
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            long micros = RowBatch.longAt(row, start);
            if (!infinite(masked, index)) {
                micros = parseDate(masked, index) * MICROS_PER_DAY
                        + timeOf(masked, index, Math.floorMod(micros, MICROS_PER_DAY));
            }
            out.putInt(Long.BYTES);
            out.putLong(micros);
        }

        /** Most masks keep the time, which then need not be parsed. */
        private long timeOf(Values masked, int index, long original) {
            int start = masked.start(index) + DATE_LENGTH;
            int end = masked.start(index) + masked.length(index);
            return Arrays.equals(time, 0, spellTime(original), masked.bytes(), start, end)
                    ? original
                    : LocalTime.parse(masked.text(index).substring(DATE_LENGTH + 1))
                                    .toNanoOfDay()
                            / 1000;
        }

        /** Fills {@link #time}, and returns its length without the fraction's trailing zeros. */
        private int spellTime(long micros) {
            long seconds = micros / 1_000_000;
            Ascii.setNumber(time, 1, 3, seconds / 3600);
            Ascii.setNumber(time, 4, 6, seconds / 60 % 60);
            Ascii.setNumber(time, 7, 9, seconds % 60);
            Ascii.setNumber(time, 10, time.length, micros % 1_000_000);
            int length = time.length;
            while (time[length - 1] == '0') {
                length--;
            }
            return time[length - 1] == '.' ? length - 1 : length;
        }
    }

    private static final class UuidCodec implements FieldCodec {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            out.add(new UUID(RowBatch.longAt(row, start), RowBatch.longAt(row, start + Long.BYTES)).toString());
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            UUID value = UUID.fromString(masked.text(index));
            out.putInt(2 * Long.BYTES);
            out.putLong(value.getMostSignificantBits());
            out.putLong(value.getLeastSignificantBits());
        }
    }

    private static boolean infinite(Values values, int index) {
        return values.bytes()[values.start(index) + values.length(index) - 1] == 'y';
    }

    private static void appendDate(long daysFrom2000, Values out) {
        LocalDate date = LocalDate.ofEpochDay(daysFrom2000 + DAYS_FROM_1970_TO_2000);
        if (date.getYear() < 1 || date.getYear() > 9999) {
            throw new NonConformantValue(out.count(), "is not a date in the years 1 to 9999");
        }
        int at = out.reserve(DATE_LENGTH);
        byte[] text = out.bytes();
        Ascii.setNumber(text, at, at + 4, date.getYear());
        text[at + 4] = '-';
        Ascii.setNumber(text, at + 5, at + 7, date.getMonthValue());
        text[at + 7] = '-';
        Ascii.setNumber(text, at + 8, at + DATE_LENGTH, date.getDayOfMonth());
    }

    private static long parseDate(Values values, int index) {
        byte[] text = values.bytes();
        int at = values.start(index);
        return LocalDate.of(digits(text, at, 4), digits(text, at + 5, 2), digits(text, at + 8, 2))
                        .toEpochDay()
                - DAYS_FROM_1970_TO_2000;
    }

    private static int digits(byte[] text, int at, int count) {
        return (int) Ascii.number(text, at, at + count);
    }
}
