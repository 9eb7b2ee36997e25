package io.maskwright.core.rows;

/** Converts between tab-separated lines, as COPY and LOAD DATA spell them, and rows of plain fields. */
public final class TabLines {
    private static final String ESCAPED = "\\\b\f\n\r\t\u000b";
    private static final String ESCAPES = "\\bfnrtv";

    private TabLines() {}

    /** Adds the row of one line, which it unescapes in place. */
    public static void parse(byte[] line, int fields, RowBatch out) {
        out.beginRow(fields);
        int at = 0;
        for (int field = 0; field < fields; field++, at++) {
            if (line[at] == '\\' && line[at + 1] == 'N') {
                out.addNull();
                at += 2;
                continue;
            }
            int start = at;
            int end = at;
            for (; line[at] != '\t' && line[at] != '\n'; at++) {
                line[end++] = line[at] == '\\' ? (byte) ESCAPED.charAt(ESCAPES.indexOf(line[++at])) : line[at];
            }
            out.addField(line, start, end - start);
        }
    }

    /** The batch as lines; the result's array is no longer in the row layout. */
    public static RowBatch print(RowBatch batch, int fields) {
        RowBatch out = new RowBatch(batch.size());
        byte[] bytes = batch.bytes();
        int at = 0;
        for (int row = 0; row < batch.rows(); row++) {
            at += RowBatch.ROW_HEADER;
            for (int field = 0; field < fields; field++) {
                if (field > 0) {
                    out.putByte('\t');
                }
                int end = RowBatch.skipField(bytes, at);
                if (RowBatch.intAt(bytes, at) == RowBatch.NULL_LENGTH) {
                    out.putByte('\\');
                    out.putByte('N');
                } else {
                    escape(bytes, at + RowBatch.FIELD_HEADER, end, out);
                }
                at = end;
            }
            out.putByte('\n');
        }
        return out;
    }

    private static void escape(byte[] bytes, int start, int end, RowBatch out) {
        int copied = start;
        for (int at = start; at < end; at++) {
            byte next = bytes[at];
            if (next == '\\' || next == '\n' || next == '\r' || next == '\t') {
                out.put(bytes, copied, at - copied);
                out.putByte('\\');
                out.putByte(ESCAPES.charAt(ESCAPED.indexOf(next)));
                copied = at + 1;
            }
        }
        out.put(bytes, copied, end - copied);
    }
}
