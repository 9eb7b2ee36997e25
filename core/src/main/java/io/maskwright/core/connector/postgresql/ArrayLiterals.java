package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.rows.ArraySyntax;
import io.maskwright.core.rows.RowBatch;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.function.Supplier;

/** Arrays as the server prints them: {@code {a,"b c",NULL}}, perhaps nested, perhaps after their bounds. */
enum ArrayLiterals implements ArraySyntax {
    INSTANCE;

    private static final byte[] NULL = "NULL".getBytes(US_ASCII);
    private static final int VALUE = RowBatch.ROW_HEADER + RowBatch.FIELD_HEADER;

    @Override
    public void split(byte[] row, int start, int length, RowBatch elements) {
        int end = start + length;
        for (int at = nextElement(row, afterBounds(row, start, end), end); at < end; ) {
            int close = elementEnd(row, at, end);
            elements.beginRow(1);
            if (Arrays.equals(row, at, close, NULL, 0, NULL.length)) {
                elements.addNull();
            } else if (row[at] == '"') {
                addUnquoted(row, at + 1, Math.max(at + 1, close - 1), elements);
            } else {
                elements.addField(row, at, close - at);
            }
            at = nextElement(row, close, end);
        }
    }

    @Override
    public void join(byte[] row, int start, int length, Supplier<RowBatch> elements, RowBatch out) {
        int end = start + length;
        ByteArrayOutputStream array = new ByteArrayOutputStream(length + 32);
        int copied = start;
        for (int at = nextElement(row, afterBounds(row, start, end), end);
                at < end;
                at = nextElement(row, copied, end)) {
            array.write(row, copied, at - copied);
            writeElement(elements.get(), array);
            copied = elementEnd(row, at, end);
        }
        array.write(row, copied, end - copied);
        out.addField(array.toByteArray(), 0, array.size());
    }

    /** Quotes as the server does, since a restart compares what was written with what it reads back. */
    private static void writeElement(RowBatch element, ByteArrayOutputStream array) {
        byte[] bytes = element.bytes();
        if (RowBatch.intAt(bytes, RowBatch.ROW_HEADER) == RowBatch.NULL_LENGTH) {
            array.writeBytes(NULL);
            return;
        }
        int length = element.size() - VALUE;
        boolean quoted = length == 0
                || (length == NULL.length && new String(bytes, VALUE, length, US_ASCII).equalsIgnoreCase("NULL"));
        for (int at = VALUE; at < element.size() && !quoted; at++) {
            quoted = "\"\\{}, \t\n\r\013\f".indexOf(bytes[at]) >= 0;
        }
        if (!quoted) {
            array.write(bytes, VALUE, length);
            return;
        }
        array.write('"');
        for (int at = VALUE; at < element.size(); at++) {
            if (bytes[at] == '"' || bytes[at] == '\\') {
                array.write('\\');
            }
            array.write(bytes[at]);
        }
        array.write('"');
    }

    private static void addUnquoted(byte[] row, int start, int end, RowBatch elements) {
        byte[] text = new byte[end - start];
        int length = 0;
        int at = start;
        while (at < end) {
            at += row[at] == '\\' ? 1 : 0;
            text[length++] = row[at++];
        }
        elements.addField(text, 0, length);
    }

    private static int afterBounds(byte[] row, int start, int end) {
        int at = start;
        while (at < end && row[at] != '{') {
            at++;
        }
        return at;
    }

    private static int nextElement(byte[] row, int from, int end) {
        int at = from;
        while (at < end && isPunctuation(row[at])) {
            at++;
        }
        return at;
    }

    /** Discovery's sample may end in the middle of an element. */
    private static int elementEnd(byte[] row, int start, int end) {
        boolean quoted = row[start] == '"';
        int at = start + 1;
        while (at < end && (quoted ? row[at] != '"' : !isPunctuation(row[at]))) {
            at += row[at] == '\\' ? 2 : 1;
        }
        return Math.min(end, quoted ? at + 1 : at);
    }

    private static boolean isPunctuation(byte code) {
        return code == '{' || code == '}' || code == ',';
    }
}
