package io.maskwright.core.rows;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Rows packed into one array. A row is a 16-bit field count, then for each field a 32-bit length (-1 for NULL) and
 * that many bytes, which only the {@link RowFormat} understands. This is also PostgreSQL's binary COPY layout, so its
 * rows pass through unparsed.
 */
public final class RowBatch {
    public static final int ROW_HEADER = Short.BYTES;
    public static final int FIELD_HEADER = Integer.BYTES;
    public static final int NULL_LENGTH = -1;

    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private byte[] bytes;
    private int size;
    private int rows;

    public RowBatch(int capacity) {
        bytes = new byte[capacity];
    }

    /** Adopts an array that is full of rows. */
    public RowBatch(byte[] bytes, int rows) {
        this.bytes = bytes;
        this.size = bytes.length;
        this.rows = rows;
    }

    public static int intAt(byte[] bytes, int at) {
        return (int) INT.get(bytes, at);
    }

    public static void setInt(byte[] bytes, int at, int value) {
        INT.set(bytes, at, value);
    }

    public static long longAt(byte[] bytes, int at) {
        return (long) LONG.get(bytes, at);
    }

    /** Where the next field starts, given where one does. */
    public static int skipField(byte[] bytes, int at) {
        return at + FIELD_HEADER + Math.max(0, intAt(bytes, at));
    }

    /** The backing array, valid until the next write. */
    public byte[] bytes() {
        return bytes;
    }

    public int size() {
        return size;
    }

    public int rows() {
        return rows;
    }

    public int room() {
        return bytes.length - size;
    }

    /** One row as a batch of its own. */
    public RowBatch row(int index, int fields) {
        int start = 0;
        for (int row = 0; row < index; row++) {
            start = skipFields(start + ROW_HEADER, fields);
        }
        return new RowBatch(Arrays.copyOfRange(bytes, start, skipFields(start + ROW_HEADER, fields)), 1);
    }

    /** One field of the first row, as a batch of its own. */
    public RowBatch field(int position) {
        int start = skipFields(ROW_HEADER, position);
        RowBatch single = new RowBatch(ROW_HEADER);
        single.beginRow(1);
        single.put(bytes, start, skipField(bytes, start) - start);
        return single;
    }

    /** Where the headers of the fields at the given ascending positions start, row after row. */
    int[] headers(int[] positions, int fields) {
        int[] headers = new int[rows * positions.length];
        int at = 0;
        for (int found = 0; found < headers.length; ) {
            at += ROW_HEADER;
            int position = 0;
            for (int wanted : positions) {
                at = skipFields(at, wanted - position);
                position = wanted;
                headers[found++] = at;
            }
            at = skipFields(at, fields - position);
        }
        return headers;
    }

    private int skipFields(int from, int count) {
        int at = from;
        for (int field = 0; field < count; field++) {
            at = skipField(bytes, at);
        }
        return at;
    }

    public void beginRow(int fields) {
        int at = reserve(ROW_HEADER);
        bytes[at] = (byte) (fields >> 8);
        bytes[at + 1] = (byte) fields;
        rows++;
    }

    public void addNull() {
        putInt(NULL_LENGTH);
    }

    public void addField(byte[] source, int start, int length) {
        putInt(length);
        put(source, start, length);
    }

    /** Counts rows whose bytes were written with {@link #put}. */
    public void countRows(int added) {
        rows += added;
    }

    public void putByte(int value) {
        int at = reserve(1);
        bytes[at] = (byte) value;
    }

    public void putInt(int value) {
        int at = reserve(Integer.BYTES);
        setInt(bytes, at, value);
    }

    public void putLong(long value) {
        int at = reserve(Long.BYTES);
        LONG.set(bytes, at, value);
    }

    public void put(byte[] source, int start, int length) {
        int at = reserve(length);
        System.arraycopy(source, start, bytes, at, length);
    }

    private int reserve(int length) {
        if (length > room()) {
            // A little slack lets the small fields after a large value in without another copy.
            bytes = Arrays.copyOf(bytes, Math.addExact(size, length) + Math.min(bytes.length / 2 + 64, 1 << 20));
        }
        size += length;
        return size - length;
    }
}
