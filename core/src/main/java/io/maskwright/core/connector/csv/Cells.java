package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import io.maskwright.core.rows.RowBatch;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One record's cells as UTF-8, with whether each was quoted. The parser fills the same instance again and again. */
final class Cells extends CsvCallbackHandler<Cells> {
    /** Unicode sets these two aside for a program's own use. */
    static final char UNDECODED = '\uFFFE';

    static final char END = '\uFFFF';

    private byte[] bytes = new byte[1024];
    private int[] ends = new int[65];
    private boolean[] quoted = new boolean[65];
    private int count;
    private long line;
    private boolean undecoded;
    private boolean ended;

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        count = 0;
        undecoded = false;
        ended = false;
    }

    @Override
    protected void addField(char[] text, int offset, int length, boolean inQuotes) {
        int at = ends[count];
        reserve(at + length);
        int seen = 0;
        for (int i = 0; i < length; i++) {
            char next = text[offset + i];
            seen |= next;
            bytes[at + i] = (byte) next;
        }
        end(seen < 0x80 ? at + length : putUnicode(new String(text, offset, length), at), inQuotes);
    }

    private int putUnicode(String text, int at) {
        undecoded |= text.indexOf(UNDECODED) >= 0;
        ended |= text.charAt(text.length() - 1) == END;
        byte[] encoded = text.getBytes(UTF_8);
        reserve(at + encoded.length);
        System.arraycopy(encoded, 0, bytes, at, encoded.length);
        return at + encoded.length;
    }

    @Override
    protected void setEmpty() {
        end(0, false);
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
        return count == 1 && ends[1] == 0 && !quoted[0];
    }

    /** Whether it is nothing but separators and blanks. */
    boolean blank() {
        return IntStream.range(0, ends[count]).allMatch(at -> bytes[at] == ' ');
    }

    boolean quoted(int cell) {
        return quoted[cell];
    }

    String text(int cell) {
        return new String(bytes, ends[cell], ends[cell + 1] - ends[cell], UTF_8);
    }

    List<String> texts() {
        return IntStream.range(0, count).mapToObj(this::text).toList();
    }

    void addTo(RowBatch out, int cell) {
        int length = cell < count ? ends[cell + 1] - ends[cell] : 0;
        if (length == 0 && (cell >= count || !quoted[cell])) {
            out.addNull();
        } else {
            CsvFormat.add(out, quoted[cell] ? CsvFormat.QUOTED : CsvFormat.BARE, bytes, ends[cell], length);
        }
    }

    private void end(int end, boolean inQuotes) {
        if (count + 1 == ends.length) {
            ends = Arrays.copyOf(ends, ends.length * 2);
            quoted = Arrays.copyOf(quoted, ends.length);
        }
        quoted[count] = inQuotes;
        ends[++count] = end;
    }

    private void reserve(int size) {
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size, bytes.length * 2));
        }
    }
}
