package io.maskwright.core.inventory;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.inventory.sheet.CsvSheets;
import io.maskwright.core.job.AtomicFile;
import io.maskwright.core.plumbing.Digest;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes the columns of each table as the header line of a file named {@code SCHEMA.TABLE.csv}. */
public final class FormatFiles {
    /** SQLite's own name for a database's only schema. */
    private static final String NO_SCHEMA = "main";

    /** In characters of up to four bytes, where file systems allow 255 bytes. */
    private static final int LONGEST = 60;

    private static final int MOST_BYTES = 240;
    private static final Pattern UNSAFE =
            Pattern.compile("[^\\p{L}\\p{N}_ .$#@-]|^[ .-]|(?i:^(?=(?:con|prn|aux|nul|com\\d|lpt\\d)\\.))");

    private FormatFiles() {}

    /** Returns the files, in the order of the tables. */
    public static List<Path> write(List<Table> tables, Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new UsageException("The folder " + folder + " cannot be made. Choose another.");
        }
        Map<String, Long> namesakes =
                tables.stream().collect(groupingBy(table -> stem(table.name()).toLowerCase(Locale.ROOT), counting()));
        List<Path> files = new ArrayList<>();
        for (Table table : tables) {
            String stem = stem(table.name());
            // Names that differ only in letter case are one file on Windows and macOS.
            boolean ambiguous = namesakes.getOrDefault(stem.toLowerCase(Locale.ROOT), 0L) > 1;
            String suffix = ambiguous
                    ? "-"
                            + Digest.brief(
                                    table.name().schema() + "\0" + table.name().name())
                    : "";
            Path file = folder.resolve(stem + suffix + ".csv");
            requireNoRows(file);
            AtomicFile.write(
                    file,
                    CsvSheets.header(table.columns().stream()
                            .filter(column -> column.role() != Column.Role.ROW_ID)
                            .map(Column::name)
                            .toList()));
            files.add(file);
        }
        return files;
    }

    /** An export of the table itself would have the same name. */
    private static void requireNoRows(Path file) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (BufferedReader text = Files.newBufferedReader(file, ISO_8859_1)) {
            // A line break within quotes is part of a column's name.
            boolean quoted = false;
            boolean headerEnded = false;
            for (int next = text.read(); next >= 0; next = text.read()) {
                boolean lineEnd = !quoted && (next == '\n' || next == '\r');
                if (headerEnded && !lineEnd) {
                    throw new UsageException(
                            file + " holds rows, so it is not replaced. Choose another folder for --formats.");
                }
                quoted ^= next == '"';
                headerEnded |= lineEnd;
            }
        } catch (IOException unreadable) {
            throw new UsageException(
                    file + " cannot be read, so it is not replaced. Choose another folder for --formats.");
        }
    }

    private static String stem(TableName table) {
        String stem = UNSAFE.matcher((table.schema().isEmpty() ? NO_SCHEMA : table.schema()) + "." + table.name())
                .replaceAll("_");
        return stem.getBytes(UTF_8).length <= MOST_BYTES
                ? stem
                : stem.substring(0, stem.offsetByCodePoints(0, LONGEST));
    }
}
