package io.maskwright.core.connector.csv;

import io.maskwright.core.connector.Cancellation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Finds where records start, so that several lanes can read one file. Only a pass from the start can know what is quoted. */
final class Stretches {
    private Stretches() {}

    static List<CsvFile.Stretch> of(CsvFile file, int count, Cancellation cancellation) {
        return CsvFolder.io(file.path(), () -> {
            try (InputStream in = Files.newInputStream(file.path())) {
                int head = file.layout().head().getBytes(file.layout().charset()).length;
                in.skipNBytes(head);
                return scan(
                        in,
                        head,
                        file.layout().head().lines().count() - 1,
                        Math.max(1, file.size() / count),
                        (byte) file.layout().separator(),
                        cancellation);
            }
        });
    }

    private static List<CsvFile.Stretch> scan(
            InputStream in, long from, long linesAtStart, long step, byte separator, Cancellation cancellation)
            throws IOException {
        List<CsvFile.Stretch> stretches = new ArrayList<>();
        byte[] buffer = new byte[CsvFolder.BUFFER_BYTES];
        long start = 0;
        long linesBefore = 0;
        long lines = linesAtStart;
        long position = from;
        boolean quoted = false;
        boolean justClosed = false;
        boolean filledLine = false;
        byte previous = '\n';
        for (int read = in.read(buffer); read >= 0; position += read, read = in.read(buffer)) {
            cancellation.check();
            for (int at = 0; at < read; at++) {
                byte next = buffer[at];
                if (next > '"') {
                    filledLine |= next != separator;
                } else if (next == '"') {
                    // A quote opens a cell only at its start, or as the second of a pair.
                    boolean opens = !quoted
                            && (previous == separator
                                    || previous == '\n'
                                    || previous == '\r'
                                    || (previous == '"' && justClosed));
                    justClosed = quoted;
                    quoted = opens;
                } else if (next == '\n') {
                    lines++;
                    // Empty lines belong to the row after them.
                    if (!quoted && filledLine && position + at + 1 - start >= step) {
                        stretches.add(new CsvFile.Stretch(start, position + at + 1, linesBefore));
                        start = position + at + 1;
                        linesBefore = lines;
                    }
                    filledLine &= quoted;
                }
                previous = next;
            }
        }
        stretches.add(new CsvFile.Stretch(start, Long.MAX_VALUE, linesBefore));
        return stretches;
    }
}
