package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.rows.RowBatch;

/** Writes rows as lines, each cell quoted if it was before or has to be now. */
final class CsvLines {
    private CsvLines() {}

    /**
     * Each line comes after its line end, so that a file can end without one.
     *
     * @param counted whether the first field is the {@link Layout}'s count of empty lines
     */
    static RowBatch print(RowBatch batch, int fields, boolean counted, byte separator, byte[] lineEnd) {
        RowBatch out = new RowBatch(batch.size());
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int row = 0; row < batch.rows(); row++) {
            at += RowBatch.ROW_HEADER;
            int emptyLines = counted && RowBatch.intAt(bytes, at) != RowBatch.NULL_LENGTH
                    ? Integer.parseInt(
                            new String(bytes, at + RowBatch.FIELD_HEADER + 1, RowBatch.intAt(bytes, at) - 1, US_ASCII))
                    : 0;
            at = counted ? RowBatch.skipField(bytes, at) : at;
            for (int line = 0; line <= emptyLines; line++) {
                out.put(lineEnd, 0, lineEnd.length);
            }
            for (int field = counted ? 1 : 0; field < fields; field++) {
                int end = RowBatch.skipField(bytes, at);
                if (end > at + RowBatch.FIELD_HEADER) {
                    printCell(bytes, at + RowBatch.FIELD_HEADER, end, separator, out);
                }
                if (field < fields - 1) {
                    out.putByte(separator);
                }
                at = end;
            }
        }
        return out;
    }

    /** Empty text is quoted, to tell it from NULL. */
    static boolean needsQuotes(byte[] bytes, int start, int end, byte separator) {
        for (int at = start; at < end; at++) {
            if (bytes[at] == '"') {
                return true;
            }
        }
        return start == end || breaksLine(bytes, start, end, separator);
    }

    private static boolean breaksLine(byte[] bytes, int start, int end, byte separator) {
        for (int at = start; at < end; at++) {
            if (bytes[at] == separator || bytes[at] == '\n' || bytes[at] == '\r') {
                return true;
            }
        }
        return false;
    }

    /** A quote in the middle of a bare cell stays as its file had it. */
    private static void printCell(byte[] bytes, int field, int end, byte separator, RowBatch out) {
        int start = field + 1;
        if (bytes[field] == CsvFormat.BARE
                && (start == end || bytes[start] != '"')
                && !breaksLine(bytes, start, end, separator)) {
            out.put(bytes, start, end - start);
            return;
        }
        out.putByte('"');
        int copied = start;
        for (int at = start; at < end; at++) {
            if (bytes[at] == '"') {
                out.put(bytes, copied, at + 1 - copied);
                copied = at;
            }
        }
        out.put(bytes, copied, end - copied);
        out.putByte('"');
    }
}
