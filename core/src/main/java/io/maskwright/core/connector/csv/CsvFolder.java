package io.maskwright.core.connector.csv;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** What a CSV source and target share: a folder whose files are tables. */
abstract class CsvFolder implements Database {
    private static final Pattern FILE = Pattern.compile("(?is)([^.].*?)(\\.csv(?:\\.gz)?)");
    private static final Pattern ESCAPE = Pattern.compile("%(2F|5C|3A|2A|3F|22|3C|3E|7C|2E|[01]\\p{XDigit})");
    static final int BUFFER_BYTES = 1 << 16;

    protected final Access access;
    protected final Path folder;
    private final Charset charset;
    private final @Nullable Character separator;
    private final @Nullable Integer headerLine;

    CsvFolder(Access access) {
        Map<String, String> settings = CsvLogin.settings(access.endpoint());
        this.access = access;
        this.folder = CsvLogin.folder(access.endpoint());
        this.separator = separator(settings.getOrDefault("separator", ""));
        String line = settings.get("header_line");
        if (line != null && !line.matches("[1-9]|[1-5]\\d")) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The " + access.role() + "'s header_line must be a number from 1 to 59.");
        }
        this.headerLine = line == null ? null : Integer.valueOf(line);
        try {
            this.charset = Charset.forName(settings.getOrDefault("encoding", "UTF-8"));
        } catch (IllegalArgumentException unknown) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The " + access.role() + "'s encoding is unknown. Use a name such as UTF-8 or windows-1252.");
        }
    }

    /** Null if each file's is to be found. */
    private @Nullable Character separator(String named) {
        if (named.isEmpty()) {
            return null;
        }
        char chosen = named.equals("tab") ? '\t' : named.charAt(0);
        if (chosen == 0 || chosen > '~' || "\"\r\n".indexOf(chosen) >= 0) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The " + access.role()
                            + "'s separator must be tab, or an ASCII character other than a quote or a line break.");
        }
        return chosen;
    }

    interface FileWork<T> {
        T run() throws IOException;
    }

    static <T> T io(Path path, FileWork<T> work) {
        try {
            return work.run();
        } catch (IOException | UncheckedIOException error) {
            Throwable cause = error instanceof UncheckedIOException ? requireNonNull(error.getCause()) : error;
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    path + " could not be read or written: " + cause.getMessage()
                            + ". Check its permissions, and that the disk has room.");
        }
    }

    static InputStream open(Path file) throws IOException {
        InputStream in = Files.newInputStream(file);
        return Layout.gzipped(file.toString()) ? new GZIPInputStream(in, BUFFER_BYTES) : in;
    }

    @Override
    public Identity identity() {
        return new Identity(
                "csv " + io(folder, () -> Files.exists(folder) ? folder.toRealPath() : folder.normalize()), "", false);
    }

    @Override
    public Catalog catalog() {
        Map<TableName, Table> tables = new HashMap<>();
        for (Path file : files()) {
            Matcher parts = FILE.matcher(file.getFileName().toString());
            if (parts.matches() && Files.isRegularFile(file)) {
                TableName name = new TableName(
                        "",
                        ESCAPE.matcher(parts.group(1))
                                .replaceAll(escape -> Matcher.quoteReplacement(
                                        Character.toString(Integer.parseInt(escape.group(1), 16)))));
                if (tables.put(
                                name,
                                io(
                                        file,
                                        () -> new Sniffer(file, parts.group(2), charset, separator, headerLine)
                                                .table(name)))
                        != null) {
                    throw new DatabaseFailure(
                            DatabaseFailure.Kind.OTHER,
                            folder + " has two files for the table " + name + ". Remove one.");
                }
            }
        }
        return Catalog.of(tables.values(), Map.of(), "", charset.name());
    }

    @Override
    public int lanes() {
        return access.maxConnections();
    }

    @Override
    public Sampler sampler() {
        return new CsvSampler(folder);
    }

    @Override
    public List<String> brokenBy(Table table, List<Constraint> constraints, Sample masked) {
        return List.of();
    }

    List<Path> files() {
        return list(folder);
    }

    static List<Path> list(Path parent) {
        return !Files.isDirectory(parent)
                ? List.of()
                : io(parent, () -> {
                    try (Stream<Path> entries = Files.list(parent)) {
                        return entries.toList();
                    }
                });
    }
}
