package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import io.maskwright.core.connector.DatabaseFailure;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The records of a file or of a part of one. Whatever is wrong with them is named by the file and the line. */
final class CsvRecords implements AutoCloseable {
    private static final int LONGEST_CELL = 256 << 20;

    private final Path file;
    private final Charset charset;
    private final long linesBefore;
    private final CsvReader<Cells> reader;
    private final Iterator<Cells> records;
    private long lastLine;

    CsvRecords(Path file, InputStream input, Charset charset, char separator, long linesBefore) {
        this.file = file;
        this.charset = charset;
        this.linesBefore = linesBefore;
        // Separators, quotes and line ends are ASCII, so UTF-8 can be parsed byte by byte and need not be decoded.
        boolean asBytes = charset.equals(UTF_8);
        Reader text = new InputStreamReader(
                input,
                (asBytes ? ISO_8859_1 : charset)
                        .newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(Cells.UNDECODED)));
        this.reader = CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .maxBufferSize(LONGEST_CELL)
                .build(new Cells(asBytes), new Marked(text));
        this.records = reader.iterator();
    }

    /** Null after the last. The result is valid until the next call. */
    @Nullable
    Cells next() {
        Cells cells;
        try {
            cells = records.next();
        } catch (CsvParseException malformed) {
            throw fault(
                    lastLine + 1,
                    "or soon after it, a quoted cell is not closed properly. Write a quote inside such a cell twice");
        }
        lastLine = cells.line();
        if (cells.undecoded()) {
            throw fault(
                    lastLine,
                    "some bytes are not " + charset.name() + " text. Name the file's encoding, such as windows-1252,"
                            + " as \"encoding\" in connection_properties or with ?encoding= after the folder");
        }
        if (cells.ended() && (cells.count() > 1 || cells.quoted(0))) {
            throw fault(lastLine, "a quote is never closed. Close it, or write it twice");
        }
        return cells.ended() ? null : cells;
    }

    DatabaseFailure fault(long line, String cause) {
        return new DatabaseFailure(
                DatabaseFailure.Kind.OTHER, file + ", line " + (linesBefore + line) + ": " + cause + ".");
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /**
     * A text, and after it a line that holds only {@link Cells#END}. The parser takes a quote that is never closed for a
     * long cell, and that line shows whether it has done so.
     */
    private static final class Marked extends FilterReader {
        private boolean marked;

        Marked(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int read = in.read(buffer, offset, length);
            if (read >= 0 || marked) {
                return read;
            }
            in.close();
            in = new StringReader("\r\n" + Cells.END);
            marked = true;
            return in.read(buffer, offset, length);
        }
    }
}
