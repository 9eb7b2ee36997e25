package io.maskwright.core.connector.csv;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.masking.cipher.Words;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Finds where records start, so that several lanes can read one file. Only a pass from the start can know what is quoted. */
final class Stretches {
    private final List<CsvFile.Stretch> found = new ArrayList<>();
    private final long step;
    private final byte separator;

    private long start;
    private long linesBefore;
    private long lines;
    private boolean quoted;
    private boolean justClosed;
    private boolean filledLine;
    private boolean filledBeforeReturn;
    private byte previous = '\n';

    private Stretches(Layout layout, long step) {
        this.step = step;
        this.separator = (byte) layout.separator();
        this.lines = layout.head().lines().count() - 1;
    }

    static List<CsvFile.Stretch> of(CsvFile file, int count, Cancellation cancellation) {
        Stretches stretches = new Stretches(file.layout(), Math.max(1, file.size() / count));
        return CsvFolder.io(file.path(), () -> {
            try (InputStream in = Files.newInputStream(file.path())) {
                long position = file.layout().head().getBytes(file.layout().charset()).length;
                in.skipNBytes(position);
                byte[] buffer = new byte[CsvFolder.BUFFER_BYTES];
                for (int read = in.read(buffer); read >= 0; position += read, read = in.read(buffer)) {
                    cancellation.check();
                    stretches.scan(buffer, read, position);
                }
                stretches.found.add(new CsvFile.Stretch(stretches.start, Long.MAX_VALUE, stretches.linesBefore));
                return stretches.found;
            }
        });
    }

    private void scan(byte[] buffer, int length, long position) {
        int at = 0;
        // Before the next cut is due, only quotes matter, and line feeds are counted eight bytes at a time.
        int due = (int) Math.max(0, Math.min(length, start + step - position));
        for (; at <= due - Long.BYTES; at += Long.BYTES) {
            long word = Words.get(buffer, at);
            lines += Long.bitCount(Words.matches(word, '\n'));
            for (long quotes = Words.matches(word, '"'); quotes != 0; quotes &= quotes - 1) {
                int quote = at + Long.numberOfTrailingZeros(quotes) / Byte.SIZE;
                quote(quote == 0 ? previous : buffer[quote - 1]);
            }
        }
        if (at > 0) {
            previous = buffer[at - 1];
            filledLine = false;
            filledBeforeReturn = false;
        }
        for (; at < length; at++) {
            next(buffer[at], position + at + 1);
        }
    }

    /** A quote opens a cell only at its start, or as the second of a pair. */
    private void quote(byte before) {
        boolean opens =
                !quoted && (before == separator || before == '\n' || before == '\r' || (before == '"' && justClosed));
        justClosed = quoted;
        quoted = opens;
    }

    private void next(byte next, long end) {
        if (next > '"') {
            filledLine |= next != separator;
        } else if (next == '"') {
            quote(previous);
        } else if (next == '\r') {
            filledBeforeReturn = filledLine;
            filledLine &= quoted;
        } else if (next == '\n') {
            lines++;
            // Empty lines belong to the row after them.
            if (!quoted && (previous == '\r' ? filledBeforeReturn : filledLine) && end - start >= step) {
                found.add(new CsvFile.Stretch(start, end, linesBefore));
                start = end;
                linesBefore = lines;
            }
            filledLine &= quoted;
        }
        previous = next;
    }
}
