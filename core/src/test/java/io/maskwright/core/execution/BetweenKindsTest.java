package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BetweenKindsTest extends DatabaseTest {
    private static final String SHOP = """
            CREATE SCHEMA sales;
            CREATE TABLE customer (id int PRIMARY KEY, email varchar(60) NOT NULL UNIQUE, note text, vip boolean, wide numeric, price numeric(6,2),
              ratio float8, photo bytea, seen timestamp, shout text GENERATED ALWAYS AS (upper(email)) STORED);
            CREATE TABLE sales.bill (buyer varchar(60) REFERENCES customer (email), day date);
            """;
    private static final String ROWS = """
            INSERT INTO customer VALUES (1, 'zorblat@mail.test', E'a,"b"\\n', true, 123456789012345678901.5, 1.10, 0.30000000000000004, '\\x00ff', '2020-01-02 03:04:05.5'),
              (2, 'quenmire@mail.test', '', NULL, NULL, NULL, '-Infinity', '', NULL);
            INSERT INTO sales.bill VALUES ('zorblat@mail.test', '2024-02-29'), (NULL, '2000-01-01');
            """;

    @Test
    void aDatabaseGoesThroughFilesAndBackExactly() {
        DatabaseUnderTest source = postgres().load(SHOP + ROWS);
        DatabaseUnderTest direct = postgres();
        DatabaseUnderTest loaded = postgres().load(SHOP);
        Path files = folder.resolve("files");

        workbench.succeed(workbench.job(source, direct).mask("customer.email=Email"));
        workbench.succeed(workbench.job(source.url(), files.toString()).mask("customer.email=Email"));
        workbench.succeed(workbench.job(files.toString(), loaded.url()));

        assertThat(files.toFile().list()).containsExactlyInAnyOrder("customer.csv", "sales.bill.csv");
        assertThat(loaded.rows()).isEqualTo(direct.rows());
        assertThat(loaded.structure()).isEqualTo(source.structure());
        assertFreeOf(Workbench.filesIn(files, file -> true).toLowerCase(Locale.ROOT), "zorblat", "quenmire");
    }

    @Test
    void aDatabaseExportsToSqliteWithItsKeysAndExactValues() {
        DatabaseUnderTest target = sqlite();

        workbench.succeed(workbench.job(postgres().load(SHOP + ROWS), target).mask("customer.email=Email"));

        assertThat(
                        target.query(
                                "SELECT id, vip, wide, price, ratio = 0.1 + 0.2, hex(photo), seen, day FROM customer JOIN \"sales.bill\" ON buyer = email"))
                .containsExactly("1|1|123456789012345678901.5|1.1|1|00FF|2020-01-02 03:04:05.5|2024-02-29");
        assertThat(target.value("SELECT \"table\" FROM pragma_foreign_key_list('sales.bill')"))
                .isEqualTo("customer");
        assertThat(workbench.said()).contains("generated columns [shout]");
    }

    @Test
    void mariaDbGoesThroughFilesAndBackExactly() {
        String table =
                "CREATE TABLE t (id bigint unsigned PRIMARY KEY, word varchar(9) CHARACTER SET latin1, bits bit(9), data blob, at datetime(3), f float);";
        DatabaseUnderTest source = mariadb()
                .load(
                        table
                                + "INSERT INTO t VALUES (18446744073709551615, 'café', 257, x'00ff', '2020-01-02 03:04:05.5', 1.2345678);");
        DatabaseUnderTest loaded = mariadb().load(table);
        Path files = folder.resolve("files");

        workbench.succeed(workbench.job(source.url(), files.toString()));
        workbench.succeed(workbench.job(files.toString(), loaded.url()));

        String all = "SELECT id, hex(word), bits + 0, hex(data), at, CAST(f AS DOUBLE) FROM t";
        assertThat(loaded.query(all)).isEqualTo(source.query(all));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "numeric(5,2)|1.234|more decimal places",
                "date|01/02/2024|2024-02-29",
                "timestamp|2024-01-01 10:00+02|time zone",
                "varchar(3)|abcd|too long",
                "int|00123|leading zeros",
                "real|16777217.25|more digits",
                "time(0)|10:00:00.75|finer time"
            })
    void aValueThatTheTargetWouldAlterIsRefusedByColumn(String type, String value, String cause) throws IOException {
        Path files = Files.createDirectory(folder.resolve("files"));
        Files.writeString(files.resolve("t.csv"), "id,v\n1," + value + "\n");

        assertThat(workbench.refuse(workbench.job(
                        files.toString(),
                        postgres()
                                .load("CREATE TABLE t (id int, v " + type + ")")
                                .url())))
                .contains("t.v, row 1", cause)
                .doesNotContain(value);
    }

    @Test
    void whatCannotBeCarriedBetweenKindsIsRefused() throws IOException {
        DatabaseUnderTest source = postgres().load("CREATE TABLE t (wide numeric)");
        Path files = Files.createDirectory(folder.resolve("files"));
        Files.writeString(files.resolve("t.csv"), "id,code\n1,007\n");

        assertThat(workbench.refuse(workbench.job(source, sqlite().load("CREATE TABLE t (wide REAL)"))))
                .contains("t.wide is numeric");
        assertThat(workbench.refuse(workbench.job(source, mariadb()))).contains("a SQLite file or a CSV folder");
        assertThat(workbench.refuse(workbench.job(files.toString(), postgres().url())))
                .contains("only into existing tables");
        assertThat(workbench.refuse(workbench.job(
                        files.toString(),
                        sqlite().load("CREATE TABLE t (id INT, code INT)").url())))
                .contains("leading zero");
    }

    @Test
    void filesThatBreakAForeignKeyFailTheRun() throws IOException {
        Path files = Files.createDirectory(folder.resolve("files"));
        Files.writeString(files.resolve("t.csv"), "id,boss\n1,99\n");
        String table = "CREATE TABLE t (id integer PRIMARY KEY, boss integer REFERENCES t (id));";

        for (DatabaseUnderTest target : List.of(mariadb().load(table), sqlite().load(table))) {
            assertThat(workbench.fail(workbench.job(files.toString(), target.url()), RunOptions.DEFAULT))
                    .contains("without a parent");
        }
    }
}
