package io.maskwright.core.connector.mariadb;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.Run;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.MariaDatabaseUnderTest;
import io.maskwright.core.testing.MariaServer;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The traps that only MariaDB and MySQL have. */
class MariaTest extends DatabaseTest {
    private static final String PEOPLE = """
            CREATE TABLE person (id int PRIMARY KEY, surname varchar(30));
            INSERT INTO person SELECT seq, CONCAT('Zorblat', seq) FROM seq_1_to_3000;
            """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theHistoryOfAVersionedTableIsCopiedAndMasked(boolean inPlace) {
        String script = """
                SET timestamp = 1500000000;
                CREATE TABLE hidden (id int PRIMARY KEY, surname varchar(30)) WITH SYSTEM VERSIONING;
                CREATE TABLE named (surname varchar(30), since timestamp(6) AS ROW START, until timestamp(6) AS ROW END,
                  PERIOD FOR SYSTEM_TIME (since, until)) WITH SYSTEM VERSIONING;
                INSERT INTO hidden VALUES (1, 'Zorblat'), (2, 'Vanished'); INSERT INTO named (surname) VALUES ('Zorblat');
                SET timestamp = 1600000000;
                UPDATE hidden SET surname = 'Quenmire' WHERE id = 1; DELETE FROM hidden WHERE id = 2; DELETE FROM named;""";
        DatabaseUnderTest source = mariadb().load(script);
        DatabaseUnderTest target = mariadb().load(script);

        workbench.succeed(
                workbench
                        .job(inPlace ? target : source, target)
                        .mask("hidden.surname=LastName", "named.surname=LastName"),
                inPlace ? Workbench.IN_PLACE : Workbench.REPLACE);

        for (String sql : List.of(
                "SELECT id, row_start, row_end FROM hidden FOR SYSTEM_TIME ALL ORDER BY 1, 2",
                "SELECT since, until FROM named FOR SYSTEM_TIME ALL")) {
            assertThat(target.query(sql)).isNotEmpty().isEqualTo(source.query(sql));
        }
        assertFreeOf(target.contents(), "Zorblat", "Quenmire", "Vanished");
    }

    @Test
    void viewsRoutinesSequencesAndIndexesArrive() {
        DatabaseUnderTest source = mariadb().load("""
                CREATE SEQUENCE ticket; DO SETVAL(ticket, 700);
                CREATE TABLE t (id int AUTO_INCREMENT, code varchar(20), body text, n int DEFAULT NEXTVAL(ticket), PRIMARY KEY (code), KEY (id),
                  UNIQUE KEY "odd "" name" (n DESC) COMMENT 'it''s \\\\ odd', KEY (body(5)), FULLTEXT (body));
                INSERT INTO t (code, body) SELECT CONCAT('k''\\\\', seq), 'Zorblat gardens' FROM seq_1_to_500;
                CREATE FUNCTION twice (x int) RETURNS int DETERMINISTIC RETURN 2 * x;
                CREATE VIEW z_inner AS SELECT twice(id) AS d FROM t; CREATE VIEW a_outer AS SELECT max(d) AS m FROM z_inner;""");
        DatabaseUnderTest target = mariadb();

        workbench.succeed(
                workbench.job(source, target).mask("t.body=Text").entry("source: {table_name: 't', unload_split: 4}"));

        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.value("SELECT m, NEXTVAL(ticket) > 1200, (SELECT count(*) FROM t) FROM a_outer"))
                .isEqualTo("1000|1|500");
        assertThat(target.query("SELECT id FROM t WHERE MATCH (body) AGAINST ('zorblat')"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLoadWarningIsAFailureWithOrWithoutLocalFiles(boolean localFiles) {
        MariaServer.shared().admin("SET GLOBAL local_infile = " + localFiles);
        try {
            DatabaseUnderTest source = mariadb()
                    .load(
                            "CREATE TABLE t (id int PRIMARY KEY, word varchar(20), bits bit(9), n decimal(4,1));"
                                    + "INSERT INTO t VALUES (1, 'café', 257, 1.5), (2, NULL, NULL, NULL), (3, 'Zorblat 😀', 0, 0);");
            DatabaseUnderTest target = mariadb();
            DatabaseUnderTest latin = mariadb()
                    .load(
                            "CREATE TABLE t (id int PRIMARY KEY, word varchar(20) CHARACTER SET latin1, bits bit(9), n decimal(4,1));");

            workbench.succeed(workbench.job(source, target));

            assertThat(target.digest()).isEqualTo(source.digest());
            assertThat(workbench.fail(workbench.job(source, latin), RunOptions.DEFAULT))
                    .contains("cannot hold exactly")
                    .doesNotContain("Zorblat");
            assertThat(latin.query("SELECT * FROM t")).isEmpty();
        } finally {
            MariaServer.shared().admin("SET GLOBAL local_infile = 1");
        }
    }

    @Test
    void aTableWithoutTransactionsIsRedoneAfterAStopAndNeverMaskedInPlace() {
        DatabaseUnderTest source = mariadb().load(PEOPLE + "ALTER TABLE person ENGINE = MyISAM;");
        DatabaseUnderTest target = mariadb();
        TestJob job = workbench
                .job(source, target)
                .mask("person.surname=LastName")
                .entry("source: {table_name: 'person'}, target: {stream_size: 2048}");
        workbench.interrupt(
                job.set("source_configs: {max_rows_per_second: 1000}"),
                RunOptions.DEFAULT,
                Workbench.loaded(200),
                Run::cancel);

        workbench.succeed(job.set("source_configs: {}"));

        assertThat(target.counts()).isEqualTo(source.counts());
        assertThat(workbench.refuse(workbench.job(source, source).mask("person.surname=LastName"), Workbench.IN_PLACE))
                .contains("no transactions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"steward", "root"})
    void allUnitsComeFromOneSnapshotWhileWritersGoOn(String user) {
        DatabaseUnderTest source = mariadb().load(PEOPLE);
        DatabaseUnderTest target = mariadb();
        TestJob job = workbench
                .job(source.url().replace("steward", user).replace("mariadb", "mysql"), target.url())
                .entry("source: {table_name: 'person', unload_split: 8}")
                .set("source_configs: {max_rows_per_second: 3000}");

        workbench.interrupt(job, RunOptions.DEFAULT, Workbench.loaded(1), run -> source.load("DELETE FROM person"));

        assertThat(target.value("SELECT count(*) FROM person")).isEqualTo("3000");
    }

    @Test
    void missingPrivilegesAndAWrongPasswordAreNamed() {
        MariaDatabaseUnderTest source = mariadb().load(PEOPLE);
        MariaDatabaseUnderTest target = mariadb();
        MariaServer.shared()
                .admin("CREATE USER meek@'127.0.0.1' IDENTIFIED BY 'right-horse'; GRANT SELECT, INSERT ON "
                        + target.name() + ".* TO meek@'127.0.0.1'");
        String meek = target.url().replace("steward", "meek&password=");

        assertThat(workbench.refuse(workbench.job(source.url(), meek + "right-horse")))
                .contains("lacks DELETE", "TRIGGER");
        assertThat(workbench.refuse(workbench.job(source.url(), meek + "wrong-horse")))
                .contains("login to the target");
        assertFreeOf(workbench.traces(), "-horse");
    }

    @Test
    void aSchemaNameMustBeTheUrlsOwnDatabase() {
        MariaDatabaseUnderTest source = mariadb().load(PEOPLE);

        assertThat(workbench.refuse(
                        workbench.job(source, mariadb()).entry("source: {schema_name: 'other', table_name: 'person'}")))
                .contains("no table other.person");
        workbench.succeed(workbench
                .job(source, mariadb())
                .entry("source: {schema_name: '" + source.name() + "', table_name: 'person'}"));
    }

    @Test
    void columnStatisticsOfACloneAreReplaced() {
        DatabaseUnderTest target = mariadb().load(PEOPLE + "ANALYZE TABLE person PERSISTENT FOR ALL;");

        workbench.succeed(
                workbench.job(mariadb().load(PEOPLE), target).mask("person.surname=LastName"), Workbench.REPLACE);

        assertFreeOf(target.contents(), "Zorblat");
    }

    @Test
    void nothingInTheTargetReachesBackToTheSource() {
        MariaDatabaseUnderTest source = mariadb();
        source.load("""
                CREATE SEQUENCE counter; CREATE TABLE audit (n int); CREATE TABLE %1$s (n int DEFAULT NEXTVAL(counter), gone int);
                CREATE TRIGGER reach AFTER INSERT ON %1$s FOR EACH ROW INSERT INTO %1$s.audit VALUES (NEW.n);
                CREATE VIEW sound AS SELECT n FROM %1$s; CREATE VIEW stale AS SELECT gone FROM %1$s; ALTER TABLE %1$s DROP gone;""".formatted(source.name()));
        DatabaseUnderTest target = mariadb();

        workbench.succeed(workbench.job(source, target));
        target.load("INSERT INTO " + source.name() + " VALUES ();");

        assertThat(workbench.said()).contains("does not get the trigger reach", "does not get the view stale");
        assertThat(target.query("SELECT n FROM sound")).containsExactly("1");
        assertThat(source.value("SELECT NEXTVAL(counter), (SELECT count(*) FROM audit)"))
                .isEqualTo("1|0");
    }

    @Test
    void valuesThatOnlyTheHistoryHoldsAreProfiled() {
        DatabaseUnderTest source = mariadb().load("""
                CREATE TABLE h (id int PRIMARY KEY, val varchar(40)) WITH SYSTEM VERSIONING;
                INSERT INTO h SELECT seq, CONCAT('zorblat', seq, '@mail.test') FROM seq_1_to_30; UPDATE h SET val = NULL;""");

        assertThat(workbench.refuse(workbench.job(source, mariadb()).set("unlisted_columns: 'profile'")))
                .contains("h.val looks like");
    }
}
