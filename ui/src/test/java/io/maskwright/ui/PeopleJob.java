package io.maskwright.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;

/** A SQLite source with a large and a small table, and a job that masks it. */
public final class PeopleJob {
    public static final int PEOPLE = 20_000;
    public static final int COUNTRIES = 2;
    public static final String BAD_VALUE = "not-a-date-4711";

    public static final String IN_PLACE = "\"in_place\": true";

    /** Makes the job take minutes, so that a test always finds it running. */
    public static final String SLOW = "\"source_configs\": {\"max_rows_per_second\": 100}";

    /** Past the rows that the pre-checks sample, so that only the run finds a fault in it. */
    private static final int LATE_ROW = 15_000;

    private final Path folder;

    public PeopleJob(Path folder) {
        this.folder = folder;
        changeSource("CREATE TABLE country (code TEXT PRIMARY KEY); INSERT INTO country VALUES ('PT'), ('NZ')");
        changeSource("""
                CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT, born TEXT, remark TEXT);
                CREATE INDEX person_born ON person (born);
                WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < %d)
                INSERT INTO person SELECT id, 'Realname' || id, date('1950-01-01', id || ' days'), hex(zeroblob(200)) FROM ids
                """.formatted(PEOPLE));
        write();
    }

    public Path file() {
        return folder.resolve("people.json");
    }

    public Path source() {
        return folder.resolve("source.db");
    }

    public Path target() {
        return folder.resolve("target.db");
    }

    /** Writes the job file anew, with these further fields. */
    public void write(String... fields) {
        writeInto(target(), fields);
    }

    public void writeInto(Path target, String... fields) {
        String json =
                """
                {
                  %s
                  "connector": {"source": {"jdbc_url": "source.db"}, "target": {"jdbc_url": "%s"}},
                  "unlisted_tables": "copy",
                  "unlisted_columns": "copy",
                  "data_info": [{
                    "source": {"table_name": "person"},
                    "masking_inventory": [
                      {"field_name": "name", "algorithm_name": "FirstName"},
                      {"field_name": "born", "algorithm_name": "DateShift", "date_format": "yyyy-MM-dd"}
                    ]
                  }]
                }
                """.formatted(Stream.of(fields).map(field -> field + ",").collect(joining()), target.getFileName());
        try {
            Files.writeString(file(), json);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public void spoilLateRow() {
        changeSource("UPDATE person SET born = '" + BAD_VALUE + "' WHERE id = " + LATE_ROW);
    }

    public void mendLateRow() {
        changeSource("UPDATE person SET born = '1999-09-09' WHERE id = " + LATE_ROW);
    }

    public void changeSource(String script) {
        change(source(), script);
    }

    public static void change(Path database, String script) {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    public static long count(Path database, String rows) {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT count(*) FROM " + rows)) {
            return result.getLong(1);
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }

    public static void assertMaskedCopy(Path database) {
        assertThat(count(database, "person")).isEqualTo(PEOPLE);
        assertThat(count(database, "person WHERE name LIKE 'Realname%'")).isZero();
        assertThat(count(database, "country")).isEqualTo(COUNTRIES);
        assertThat(count(database, "sqlite_schema WHERE name = 'person_born'")).isOne();
    }
}
