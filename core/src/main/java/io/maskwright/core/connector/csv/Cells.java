package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import io.maskwright.core.masking.text.Utf8;
import io.maskwright.core.rows.RowBatch;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One record's cells, laid out as the fields of a batch. The parser fills the same instance again and again. */
final class Cells extends CsvCallbackHandler<Cells> {
    /** Each is half of a surrogate pair, which no decoded text holds alone. */
    static final char UNDECODED = '\uD800';

    static final char END = '\uD801';

    /** A field's length and its quoting come before its text. */
    private static final int TEXT_OFFSET = RowBatch.FIELD_HEADER + 1;

    private final boolean charsAreBytes;
    private byte[] fields = new byte[1024];
    private int[] starts = new int[65];
    private int count;
    private long line;
    private boolean undecoded;
    private boolean ended;

    /** @param charsAreBytes whether the parser is given the bytes of UTF-8 text, and not its characters */
    Cells(boolean charsAreBytes) {
        this.charsAreBytes = charsAreBytes;
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        count = 0;
        undecoded = false;
        ended = false;
    }

    @Override
    protected void addField(char[] text, int offset, int length, boolean quoted) {
        int start = starts[count] + TEXT_OFFSET;
        byte[] bytes = reserve(start + length);
        int seen = 0;
        for (int i = 0; i < length; i++) {
            char next = text[offset + i];
            seen |= next;
            bytes[start + i] = (byte) next;
        }
        endField(seen < 0x80 ? length : beyondAscii(text, offset, length, start), quoted);
    }

    /** Makes sure that the cell is UTF-8, and returns its length as that. */
    private int beyondAscii(char[] text, int offset, int length, int start) {
        if (text[offset + length - 1] == END) {
            ended = true;
            return length;
        }
        if (charsAreBytes) {
            undecoded |= !Utf8.isValid(fields, start, start + length);
            return length;
        }
        int at = start;
        for (int next = offset; next < offset + length; ) {
            int codePoint = Character.codePointAt(text, next, offset + length);
            undecoded |= codePoint == UNDECODED;
            Utf8.encode(codePoint, reserve(at + Utf8.width(codePoint)), at);
            at += Utf8.width(codePoint);
            next += Character.charCount(codePoint);
        }
        return at - start;
    }

    private void endField(int length, boolean quoted) {
        int start = starts[count];
        boolean isNull = length == 0 && !quoted;
        RowBatch.setInt(fields, start, isNull ? RowBatch.NULL_LENGTH : 1 + length);
        fields[start + RowBatch.FIELD_HEADER] = quoted ? CsvFormat.QUOTED : CsvFormat.BARE;
        if (count + 1 == starts.length) {
            starts = Arrays.copyOf(starts, starts.length * 2);
        }
        starts[++count] = start + (isNull ? RowBatch.FIELD_HEADER : TEXT_OFFSET + length);
    }

    private byte[] reserve(int size) {
        if (size > fields.length) {
            fields = Arrays.copyOf(fields, Math.max(size, fields.length * 2));
        }
        return fields;
    }

    @Override
    protected void setEmpty() {
        endField(0, false);
    }

    @Override
    protected void setComment(char[] text, int offset, int length) {
        throw new UnsupportedOperationException("No line is a comment.");
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return count;
    }

    @Override
    protected Cells buildRecord() {
        return this;
    }

    int count() {
        return count;
    }

    long line() {
        return line;
    }

    boolean undecoded() {
        return undecoded;
    }

    /** Whether it holds the mark that follows the input. */
    boolean ended() {
        return ended;
    }

    boolean emptyLine() {
        return count == 1 && isNull(0);
    }

    /** Whether it is nothing but separators and spaces. */
    boolean blank() {
        for (int cell = 0; cell < count; cell++) {
            for (int at = starts[cell] + TEXT_OFFSET; at < starts[cell + 1]; at++) {
                if (fields[at] != ' ') {
                    return false;
                }
            }
        }
        return true;
    }

    boolean quoted(int cell) {
        return !isNull(cell) && fields[starts[cell] + RowBatch.FIELD_HEADER] == CsvFormat.QUOTED;
    }

    List<String> texts() {
        return IntStream.range(0, count).mapToObj(this::text).toList();
    }

    /** Adds the cells from {@code first} to before {@code end} as fields. */
    void addTo(RowBatch out, int first, int end) {
        out.put(fields, starts[first], starts[end] - starts[first]);
    }

    private String text(int cell) {
        int start = starts[cell] + TEXT_OFFSET;
        return isNull(cell) ? "" : new String(fields, start, starts[cell + 1] - start, UTF_8);
    }

    private boolean isNull(int cell) {
        return starts[cell + 1] - starts[cell] == RowBatch.FIELD_HEADER;
    }
}
