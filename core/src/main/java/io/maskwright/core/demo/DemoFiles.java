package io.maskwright.core.demo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.sqlite.SQLiteConfig;

/** Writes the demo's files, whole or not at all, and tells them from anyone else's. */
final class DemoFiles {
    /** "MWdm" in ASCII. */
    static final int APPLICATION_ID = 0x4D57646D;

    static final String JOB_MARK = "The Maskwright demo writes this file anew each time.";

    private static final int APPLICATION_ID_OFFSET = 68;
    private static final String SQLITE_HEADER = "SQLite format 3\0";
    private static final int HEAD_BYTES = 512;

    interface Content {
        void writeTo(Path draft) throws IOException;
    }

    interface Rows {
        void writeTo(Connection connection) throws SQLException, IOException;
    }

    private DemoFiles() {}

    /** Reads the header itself, since SQLite would recover or add journals beside someone else's database. */
    static void requireOwnDatabase(Path file) throws IOException {
        requireOwn(
                file,
                head -> head.length == HEAD_BYTES
                        && new String(head, ISO_8859_1).startsWith(SQLITE_HEADER)
                        && ByteBuffer.wrap(head).getInt(APPLICATION_ID_OFFSET) == APPLICATION_ID);
    }

    static void requireOwnJobFile(Path file) throws IOException {
        requireOwn(file, head -> new String(head, ISO_8859_1).contains(JOB_MARK));
    }

    private static void requireOwn(Path file, Predicate<byte[]> marked) throws IOException {
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            return;
        }
        if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            try (InputStream content = Files.newInputStream(file)) {
                if (marked.test(content.readNBytes(HEAD_BYTES))) {
                    return;
                }
            }
        }
        throw new Refusal(
                "Demo", file + " is not the demo's own file, so it is left alone. Choose another folder, or move it.");
    }

    static void writeDatabase(Path file, Rows rows) throws IOException {
        write(file, draft -> {
            try (Connection connection = new SQLiteConfig().createConnection(DatabaseUrls.sqliteUri(draft))) {
                // A draft that fails is thrown away, so it needs no journal.
                run(connection, "PRAGMA journal_mode = OFF; PRAGMA application_id = " + APPLICATION_ID);
                connection.setAutoCommit(false);
                rows.writeTo(connection);
                connection.commit();
            } catch (SQLException e) {
                throw new IOException(e);
            }
            // SQLite would replay an earlier database's journals into the new one.
            for (String journal : List.of("-journal", "-wal", "-shm")) {
                Files.deleteIfExists(file.resolveSibling(file.getFileName() + journal));
            }
        });
    }

    static void write(Path file, Content content) throws IOException {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = Files.createTempFile(folder, "demo-", ".draft");
        try {
            content.writeTo(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    static void run(Connection connection, String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    static String resource(String name) throws IOException {
        try (InputStream content = DemoFiles.class.getResourceAsStream(name)) {
            return new String(Objects.requireNonNull(content).readAllBytes(), UTF_8);
        }
    }

    static MaskwrightException unwritable(Path file) {
        return new MaskwrightException(
                "The demo cannot write to " + file.toAbsolutePath().getParent()
                        + ". Check that it is a folder that you may write to and that its disk has free space,"
                        + " or choose another folder.");
    }
}
