package io.maskwright.core.masking.text;

import io.maskwright.core.masking.cipher.Words;
import java.util.Arrays;

/** Reusable room for one UTF-8 value. */
public final class TextBuffer {

    private static final int SHORT = 2 * Long.BYTES;

    private byte[] bytes;
    private int length;

    public TextBuffer() {
        this(128);
    }

    public TextBuffer(int capacity) {
        bytes = new byte[capacity];
    }

    /** The backing array, valid until the next append. */
    public byte[] bytes() {
        return bytes;
    }

    public int length() {
        return length;
    }

    /** Whether the text from {@code start} on has at most so many code points. */
    public boolean fits(int start, int maxLength) {
        return length - start <= maxLength || Utf8.codePoints(bytes, start, length) <= maxLength;
    }

    public void truncate(int newLength) {
        length = newLength;
    }

    /** Extends the text by {@code count} bytes, and returns where in {@link #bytes} to write them. */
    public int reserve(int count) {
        if (count > bytes.length - length) {
            // The slack is small, since a value can take many megabytes.
            int needed = Math.addExact(length, count);
            bytes = Arrays.copyOf(bytes, Math.addExact(needed, 64 + needed / 16));
        }
        length += count;
        return length - count;
    }

    public void append(byte[] source, int start, int end) {
        int at = reserve(end - start);
        // Copying two whole words is cheaper than a copy that branches on the length.
        if (end - start <= SHORT && source.length - start >= SHORT && bytes.length - at >= SHORT) {
            Words.set(bytes, at, Words.get(source, start));
            Words.set(bytes, at + Long.BYTES, Words.get(source, start + Long.BYTES));
        } else {
            System.arraycopy(source, start, bytes, at, end - start);
        }
    }

    public void append(byte[] source) {
        append(source, 0, source.length);
    }

    public void appendAscii(int code) {
        int at = reserve(1);
        bytes[at] = (byte) code;
    }

    public void appendCodePoint(int codePoint) {
        int at = reserve(Utf8.width(codePoint));
        Utf8.encode(codePoint, bytes, at);
    }

    /** Appends a number that is not negative, padded with zeros to at least {@code minDigits}. */
    public void appendNumber(int number, int minDigits) {
        int at = reserve(Math.max(Ascii.digitCount(number), minDigits));
        Ascii.setNumber(bytes, at, length, number);
    }
}
