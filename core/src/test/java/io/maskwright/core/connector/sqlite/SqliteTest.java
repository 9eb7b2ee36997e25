package io.maskwright.core.connector.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The traps that only SQLite has. */
class SqliteTest extends DatabaseTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16le"})
    void textAndSettingsArriveByteForByte(String encoding) {
        String odd = encoding.equals("UTF-8") ? "CAST(x'c328ff' AS TEXT)" : "'plain'";
        DatabaseUnderTest source = sqlite().load(
                        "PRAGMA encoding = '" + encoding + "'; PRAGMA user_version = 7; PRAGMA page_size = 8192;"
                                + "CREATE TABLE t (kept text, name text); INSERT INTO t VALUES (" + odd
                                + ", 'Zorblat'), ('é😀' || char(0) || 'x', 'Żółw');");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(workbench.job(source, target).mask("t.name=Scramble"));

        for (String sql : List.of(
                "SELECT typeof(kept), hex(kept), length(name) FROM t",
                "PRAGMA encoding",
                "PRAGMA user_version",
                "PRAGMA page_size")) {
            assertThat(target.query(sql)).isEqualTo(source.query(sql));
        }
    }

    @Test
    void aMaskedNumberKeepsItsStorageClass() {
        DatabaseUnderTest source =
                sqlite().load("CREATE TABLE t (v); INSERT INTO t VALUES (12345), ('12345'), (12345.0), (0.25), (x'');");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(workbench.job(source, target).mask("t.v=Scramble"));

        assertThat(target.query("SELECT typeof(v) FROM t")).containsExactly("integer", "text", "real", "real", "blob");
        assertThat(target.value("SELECT count(DISTINCT v + 0), min(v + 0 <> 12345) FROM t WHERE rowid <= 3"))
                .isEqualTo("1|1");
    }

    @Test
    void aConflictClauseLosesNoRow() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE t (team, name, UNIQUE (team, name) ON CONFLICT REPLACE);
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000) INSERT INTO t SELECT min(i, 1001), 'Zorblat' || i FROM n;""");

        assertThat(workbench.fail(workbench.job(source, sqlite()).mask("t.name=LastName"), RunOptions.DEFAULT))
                .contains("UNIQUE", "name (LastName)");
    }

    @Test
    void aFullTextTableFedByTriggersFollowsItsMasks() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE person (id INTEGER PRIMARY KEY, surname);
                CREATE VIRTUAL TABLE search USING fts5(surname, everything);
                CREATE TRIGGER feed AFTER INSERT ON person BEGIN INSERT INTO search (rowid, surname, everything) VALUES (new.id, new.surname, new.surname); END;
                INSERT INTO person VALUES (5, 'Zorblat');""");
        DatabaseUnderTest target = sqlite();
        TestJob job = workbench.job(source, target).mask("person.surname=LastName");

        assertThat(workbench.refuse(job)).contains("search.everything");
        workbench.succeed(job.mask("search.everything=Null"));

        assertThat(target.query("SELECT search.rowid FROM person, search WHERE search MATCH person.surname"))
                .containsExactly("5");
        assertFreeOf(target.contents(), "orblat");
    }

    @Test
    void aContentlessIndexIsRefusedAndAnRtreeIsCopied() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE VIRTUAL TABLE words USING fts5(body, content=''); INSERT INTO words (rowid, body) VALUES (1, 'zorblat');
                CREATE VIRTUAL TABLE area USING rtree(id, x0, x1); INSERT INTO area VALUES (7, 0.1, 2.7);""");
        DatabaseUnderTest target = sqlite();
        TestJob job = workbench.job(source, target);

        assertThat(workbench.refuse(job)).contains("words cannot be copied");
        workbench.succeed(job.entry("source: {table_name: 'words'}, rows: 'skip'"));

        assertThat(target.query("SELECT * FROM area")).isEqualTo(source.query("SELECT * FROM area"));
    }

    @Test
    void orphansOfTheSourceAreCarriedButNewOnesFailTheRun() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE parent (code INTEGER PRIMARY KEY); CREATE TABLE child (code TEXT REFERENCES parent);
                INSERT INTO parent VALUES (12345); INSERT INTO child VALUES ('12345'), ('999');""");
        workbench.succeed(workbench.job(source, sqlite()).mask("parent.code=Scramble"));

        source.load("INSERT INTO child VALUES ('012345')");

        assertThat(workbench.fail(workbench.job(source, sqlite()).mask("parent.code=Scramble"), RunOptions.DEFAULT))
                .contains("child has 1 row without a parent");
    }

    @Test
    void aTableWithoutRowidSplitsOnItsKeyWhateverThatHolds() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE t (k COLLATE NOCASE, n, PRIMARY KEY (k, n)) WITHOUT ROWID;
                INSERT INTO t VALUES (1, 1), (1.5, 1), ('1', 1), ('a', 1), ('A', 2), ('a', 3), ('it''s', 1), (x'00', 1), ('b' || char(0) || 'c', 1), (9e999, 1);""");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(workbench.job(source, target).entry("source: {table_name: 't', unload_split: 10}"));

        assertThat(target.rows()).isEqualTo(source.rows());
    }

    @Test
    void aCheckCreatesNoFileAndAMistypedSourceIsNotCreated() throws IOException {
        SqliteDatabaseUnderTest missing = sqlite();
        SqliteDatabaseUnderTest target = sqlite();

        assertThat(workbench.check(workbench.job(sqlite().load("CREATE TABLE t (x)"), target)))
                .noneMatch(Finding::failed);
        assertThat(workbench.refuse(workbench.job(missing, target))).contains("is not a file");
        assertThat(missing.file()).doesNotExist();
        assertThat(target.file()).doesNotExist();

        Files.writeString(missing.file(), "name,surname\n".repeat(100));
        assertThat(workbench.refuse(workbench.job(missing, target))).contains("is not a SQLite database");
    }

    @Test
    void maskingInPlaceEmptiesTheWriteAheadLog() throws SQLException {
        SqliteDatabaseUnderTest database = sqlite().load("PRAGMA journal_mode = WAL");
        try (Connection application = database.connect();
                Statement statement = application.createStatement()) {
            statement.executeUpdate(
                    "CREATE TABLE t (name); INSERT INTO t VALUES ('Zorblat'), ('Quenmire'); DELETE FROM t WHERE rowid = 1");

            workbench.succeed(workbench.job(database, database).mask("t.name=LastName"), Workbench.IN_PLACE);

            assertFreeOf(database.contents(), "Zorblat", "Quenmire");
            assertThat(database.query("SELECT rowid FROM t")).containsExactly("2");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a TEXT COLLATE NOCASE CONSTRAINT \"unique\" UNIQUE, b UNIQUE /* PRIMARY KEY */, c DEFAULT 'UNIQUE'",
                "a TEXT PRIMARY KEY DESC NOT NULL, b, c, UNIQUE (b COLLATE NOCASE DESC, c), UNIQUE(b COLLATE NOCASE DESC,c)",
                "a, b INTEGER PRIMARY KEY AUTOINCREMENT, c, CONSTRAINT once UNIQUE(a)",
                "a, b, c, PRIMARY KEY (c, a) UNIQUE (b)",
                "a UNIQUE ON CONFLICT ABORT, b, c"
            })
    void declaredKeysOfALargeTableComeBackSound(String columns) {
        DatabaseUnderTest source = sqlite().load(
                        "CREATE TABLE t (" + columns + ");"
                                + "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 900) INSERT INTO t SELECT char(65 + i % 2 * 32) || i, i, i % 7 FROM n;");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(
                workbench.job(source, target).mask("t.a=Scramble").entry("source: {table_name: 't', unload_split: 3}"));

        String schema = "SELECT type, name, sql FROM sqlite_schema WHERE tbl_name = 't' ORDER BY name";
        assertThat(target.query(schema)).isEqualTo(source.query(schema));
        assertThat(target.query("PRAGMA integrity_check")).containsExactly("ok");
        assertThatThrownBy(() -> target.load("INSERT INTO t SELECT * FROM t LIMIT 1"))
                .hasMessageContaining("UNIQUE");
    }

    @Test
    void aMaskThatAffinityWouldTurnIntoANumberIsNotWritten() {
        DatabaseUnderTest source = sqlite().load(
                        "CREATE TABLE t (code STRING);"
                                + "WITH RECURSIVE n (i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 999) INSERT INTO t SELECT '12A' || i FROM n;");

        assertThat(workbench.refuse(workbench.job(source, sqlite()).mask("t.code=Scramble")))
                .contains("t.code", "not declared TEXT");
    }

    @Test
    void aFullTextRowidFollowsAMaskedKey() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE person (ssn INTEGER PRIMARY KEY, trade); CREATE VIRTUAL TABLE search USING fts5(trade);
                CREATE TRIGGER feed AFTER INSERT ON person BEGIN INSERT INTO search (rowid, trade) VALUES (new.ssn, new.trade); END;
                INSERT INTO person VALUES (123456789, 'cooper');""");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(workbench.job(source, target).mask("person.ssn=Ssn"));

        assertThat(target.query("SELECT rowid FROM search"))
                .isEqualTo(target.query("SELECT ssn FROM person"))
                .doesNotContain("123456789");
    }
}
