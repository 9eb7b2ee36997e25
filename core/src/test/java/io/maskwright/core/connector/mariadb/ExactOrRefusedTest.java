package io.maskwright.core.connector.mariadb;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import org.junit.jupiter.api.Test;

class ExactOrRefusedTest extends DatabaseTest {
    @Test
    void anEmojiInADefaultOrALabelArrives() {
        DatabaseUnderTest source = mariadb().load("""
                CREATE TABLE t (id int, a varchar(9) NOT NULL DEFAULT 'it''s?😀', b char(2) DEFAULT '?' COMMENT 'why?',
                  c enum('a', '😀', '?x') NOT NULL DEFAULT '😀', d set('b', '🙂') DEFAULT 'b,🙂') CHARSET utf8mb4;
                CREATE TABLE unused (a varchar(9) DEFAULT '😀') CHARSET utf8mb4;
                INSERT INTO t (id) VALUES (1);""");
        DatabaseUnderTest target = mariadb();

        workbench.succeed(all(source, target));

        target.load("INSERT INTO t (id) VALUES (2); INSERT INTO unused VALUES ();");
        assertThat(target.query("SELECT t.*, unused.a FROM t, unused ORDER BY id"))
                .containsExactly("1|it's?😀|?|😀|b,🙂|😀", "2|it's?😀|?|😀|b,🙂|😀");
        source.load("DELETE FROM t");
        assertThat(workbench.refuse(all(source, mariadb()))).contains("cannot print the definition of t exactly");
    }

    @Test
    void anEnumsErrorValueIsNamed() {
        DatabaseUnderTest source =
                mariadb().load("CREATE TABLE t (mood enum('a', 'b')); INSERT IGNORE INTO t VALUES ('zz');");

        assertThat(workbench.fail(all(source, mariadb()), RunOptions.DEFAULT))
                .contains("t: ", "\"mood\" cannot hold exactly");
    }

    @Test
    void aCaseBlindKeyThatSqliteWouldOrphanIsNamed() {
        DatabaseUnderTest source = mariadb().load("""
                CREATE TABLE land (code varchar(2) PRIMARY KEY) COLLATE utf8mb4_general_ci;
                CREATE TABLE town (code varchar(2), CONSTRAINT lies_in FOREIGN KEY (code) REFERENCES land (code)) COLLATE utf8mb4_general_ci;
                INSERT INTO land VALUES ('DE');
                INSERT INTO town VALUES ('DE'), ('de');""");

        assertThat(workbench.fail(all(source, sqlite()), RunOptions.DEFAULT))
                .contains("1 row without a parent", "lies_in");
        source.load("UPDATE town SET code = 'DE'");
        workbench.succeed(all(source, sqlite()));
    }

    private TestJob all(DatabaseUnderTest source, DatabaseUnderTest target) {
        return workbench.job(source, target).set("unlisted_tables: 'copy', unlisted_columns: 'copy'");
    }
}
