package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.rows.RowBatch;

/** Writes rows as lines, each cell quoted if it was before or has to be now. */
final class CsvLines {
    private static final int BREAKS_CELL = 1;
    private static final int QUOTE = 2;

    private final byte separator;
    private final byte[] lineEnd;

    /** For each byte, which of the two above it is. */
    private final byte[] kinds = new byte[256];

    CsvLines(char separator, String lineEnd) {
        this.separator = (byte) separator;
        this.lineEnd = lineEnd.getBytes(US_ASCII);
        kinds[separator] = BREAKS_CELL;
        kinds['\n'] = BREAKS_CELL;
        kinds['\r'] = BREAKS_CELL;
        kinds['"'] = QUOTE;
    }

    /**
     * Each line comes after its line end, so that a file can end without one.
     *
     * @param counted whether the first field is the {@link Layout}'s count of empty lines
     */
    TextBuffer print(RowBatch batch, int fields, boolean counted) {
        TextBuffer out = new TextBuffer(batch.size());
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int row = 0; row < batch.rows(); row++) {
            at += RowBatch.ROW_HEADER;
            out.append(lineEnd);
            if (counted) {
                at = printEmptyLines(bytes, at, out);
            }
            at = printCells(bytes, at, counted ? fields - 1 : fields, out);
        }
        return out;
    }

    /** Empty text is quoted, to tell it from NULL. */
    boolean needsQuotes(byte[] bytes, int start, int end) {
        return start == end || kindsIn(bytes, start, end) != 0;
    }

    /** Returns where the next field starts. */
    private int printEmptyLines(byte[] bytes, int field, TextBuffer out) {
        int end = RowBatch.skipField(bytes, field);
        int digits = field + RowBatch.FIELD_HEADER + 1;
        for (long lines = digits < end ? Ascii.number(bytes, digits, end) : 0; lines > 0; lines--) {
            out.append(lineEnd);
        }
        return end;
    }

    /** Returns where the next row starts. */
    private int printCells(byte[] bytes, int first, int cells, TextBuffer out) {
        int at = first;
        for (int cell = 0; cell < cells; cell++) {
            if (cell > 0) {
                out.appendAscii(separator);
            }
            int field = at + RowBatch.FIELD_HEADER;
            at = RowBatch.skipField(bytes, at);
            if (at > field) {
                printCell(bytes, field + 1, at, bytes[field] == CsvFormat.QUOTED, out);
            }
        }
        return at;
    }

    /** A quote in the middle of a bare cell stays as its file had it. */
    private void printCell(byte[] bytes, int start, int end, boolean wasQuoted, TextBuffer out) {
        int found = kindsIn(bytes, start, end);
        boolean holdsQuote = (found & QUOTE) != 0;
        if (!wasQuoted && (found & BREAKS_CELL) == 0 && !(holdsQuote && bytes[start] == '"')) {
            out.append(bytes, start, end);
            return;
        }
        out.appendAscii('"');
        int copied = start;
        for (int at = start; holdsQuote && at < end; at++) {
            if (bytes[at] == '"') {
                out.append(bytes, copied, at + 1);
                copied = at;
            }
        }
        out.append(bytes, copied, end);
        out.appendAscii('"');
    }

    private int kindsIn(byte[] bytes, int start, int end) {
        int found = 0;
        for (int at = start; at < end; at++) {
            found |= kinds[bytes[at] & 0xff];
        }
        return found;
    }
}
