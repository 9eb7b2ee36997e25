package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.text.Ascii;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One column of a batch: UTF-8 values and NULLs, packed into one array. Append a value at once with {@code add}, or in
 * pieces with {@code append} and then {@link #endValue}.
 */
public final class Values {
    private byte[] bytes;
    private int[] ends;
    private boolean[] nulls;
    private int count;
    private int size;

    public Values(int expectedCount, int expectedBytes) {
        bytes = new byte[Math.max(16, expectedBytes)];
        ends = new int[Math.max(1, expectedCount) + 1];
        nulls = new boolean[ends.length];
    }

    public static Values of(List<? extends @Nullable String> texts) {
        Values values = new Values(texts.size(), 16 * texts.size());
        texts.forEach(values::add);
        return values;
    }

    /** An independent copy, whose values can be overwritten in place. */
    Values copy() {
        Values copy = new Values(count, size);
        System.arraycopy(bytes, 0, copy.bytes, 0, size);
        System.arraycopy(ends, 0, copy.ends, 0, count + 1);
        System.arraycopy(nulls, 0, copy.nulls, 0, count);
        copy.count = count;
        copy.size = size;
        return copy;
    }

    public int count() {
        return count;
    }

    /** The backing array, valid until the next append. */
    public byte[] bytes() {
        return bytes;
    }

    public int start(int index) {
        return ends[index];
    }

    public int length(int index) {
        return ends[index + 1] - ends[index];
    }

    public int totalBytes() {
        return size;
    }

    public boolean isNull(int index) {
        return nulls[index];
    }

    /** The value as text; empty for a NULL. */
    public String text(int index) {
        return new String(bytes, start(index), length(index), UTF_8);
    }

    /** Empty unless the value is spelled just as {@link #add(long)} would spell some number. */
    public OptionalLong integer(int index) {
        int end = ends[index + 1];
        boolean negative = length(index) > 0 && bytes[start(index)] == '-';
        int first = negative ? start(index) + 1 : start(index);
        if (first == end || end - first > Ascii.LONG_DIGITS || Ascii.skipDigits(bytes, first, end) < end) {
            return OptionalLong.empty();
        }
        long magnitude = Ascii.number(bytes, first, end);
        long number = negative ? -magnitude : magnitude;
        boolean padded = bytes[first] == '0' && end - first > 1;
        return padded || (number < 0) != negative ? OptionalLong.empty() : OptionalLong.of(number);
    }

    public void add(byte[] source, int start, int length) {
        append(source, start, length);
        endValue();
    }

    public void add(@Nullable String text) {
        if (text == null) {
            addNull();
        } else {
            byte[] encoded = text.getBytes(UTF_8);
            add(encoded, 0, encoded.length);
        }
    }

    public void add(long number) {
        int sign = number < 0 ? 1 : 0;
        long magnitude = Math.abs(number);
        int at = reserve(sign + Ascii.digitCount(magnitude));
        bytes[at] = '-';
        Ascii.setNumber(bytes, at + sign, size, magnitude);
        endValue();
    }

    /** Adds one of another column's values, or its NULL. */
    public void add(Values other, int index) {
        if (other.isNull(index)) {
            addNull();
        } else {
            add(other.bytes, other.start(index), other.length(index));
        }
    }

    public void addNull() {
        endValue();
        nulls[count - 1] = true;
    }

    public void append(byte[] source, int start, int length) {
        int at = reserve(length);
        System.arraycopy(source, start, bytes, at, length);
    }

    /** Extends the open value by {@code length} bytes, and returns where in {@link #bytes} to write them. */
    public int reserve(int length) {
        if (length > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, length), bytes.length + (bytes.length >> 1)));
        }
        size += length;
        return size - length;
    }

    public void endValue() {
        if (count + 1 == ends.length) {
            ends = Arrays.copyOf(ends, ends.length * 2);
            nulls = Arrays.copyOf(nulls, ends.length);
        }
        ends[++count] = size;
    }
}
