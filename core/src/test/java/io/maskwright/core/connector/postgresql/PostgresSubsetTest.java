package io.maskwright.core.connector.postgresql;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.subset.SubsetContract;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresSubsetTest extends SubsetContract {
    @Override
    protected DatabaseUnderTest database() {
        return postgres();
    }

    @Override
    protected List<String> failingOnARow() {
        return List.of(
                "surname::text::regclass IS NULL", "nextval('ticket') > 0", "EXISTS (SELECT FROM review FOR UPDATE)");
    }

    @Override
    protected String writers() {
        return "CREATE SEQUENCE ticket;";
    }

    @Override
    protected List<String> escapes() {
        return List.of(
                "surname = E'\\'') OR (surname = E'\\''",
                "surname = $$'$$) OR (surname = $$'$$",
                "true /* /* */ ( */) OR (true /* /* */ ) */");
    }

    @Test
    void keysAreEqualByTheParentsTypeAndCollationInPartitionsAndHeirs() {
        DatabaseUnderTest source = postgres().load("""
                CREATE SCHEMA extensions;
                CREATE EXTENSION citext SCHEMA extensions;
                CREATE COLLATION blind (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
                CREATE TABLE login (name extensions.citext PRIMARY KEY, n int);
                CREATE TABLE tag (name text COLLATE blind PRIMARY KEY, n int);
                CREATE TABLE code (code char(4) UNIQUE, n int);
                CREATE TABLE price (amount numeric PRIMARY KEY, n int);
                CREATE TABLE label (text text, n int);
                CREATE TABLE event (
                  login extensions.citext REFERENCES login, tag text COLLATE "C" REFERENCES tag, code varchar(9) REFERENCES code (code),
                  amount numeric(9, 3) REFERENCES price, n int) PARTITION BY RANGE (n);
                CREATE TABLE event_low PARTITION OF event FOR VALUES FROM (0) TO (3);
                CREATE TABLE event_rest PARTITION OF event DEFAULT;
                CREATE TABLE note (login extensions.citext REFERENCES login, n int);
                CREATE TABLE old_note () INHERITS (note);
                CREATE TABLE log (n int);
                CREATE TABLE old_log () INHERITS (log);
                CREATE TABLE line (log int, n int);
                CREATE TABLE batch (n int);
                CREATE TABLE old_batch () INHERITS (batch);
                INSERT INTO line VALUES (1, 1), (2, 2);
                INSERT INTO old_batch VALUES (1), (2);
                INSERT INTO login VALUES ('Ann', 1), ('Bob', 2);
                INSERT INTO tag VALUES ('red', 1), ('blue', 2);
                INSERT INTO code VALUES ('a', 1), ('b', 2);
                INSERT INTO price VALUES (1.5, 1), (2, 2);
                INSERT INTO label VALUES ('4', 1), ('four', 2);
                INSERT INTO event VALUES ('ANN', 'RED', 'a ', 1.5, 1), ('bob', 'blue', 'b', 2, 2), ('bob', NULL, NULL, NULL, 3), ('ann', NULL, NULL, NULL, 4);
                INSERT INTO old_note VALUES ('ann', 1), ('bob', 2);
                INSERT INTO old_log VALUES (1), (2);
                """);

        assertThat(subsetOf(
                        source,
                        job -> job.set(
                                "subset: [{table_name: 'login', where: 'n = 1'}, {table_name: 'log', where: 'log.n = 1'}],"
                                        + " relationships: [{from: {table_name: 'event', field_names: ['n']}, to: {table_name: 'label', field_names: ['text']}},"
                                        + " {from: {table_name: 'line', field_names: ['log']}, to: {table_name: 'log', field_names: ['n']}},"
                                        + " {from: {table_name: 'line', field_names: ['n']}, to: {table_name: 'batch', field_names: ['n']}}]"),
                        "event",
                        "tag",
                        "code",
                        "price",
                        "label",
                        "note",
                        "log",
                        "line",
                        "batch"))
                .isEqualTo("event 1 4, tag 1, code 1, price 1, label 1, note 1, log 1, line 1, batch 1");
    }

    @Test
    void rowsThatChangeDuringTheRunAreThoseOfItsSnapshot() {
        DatabaseUnderTest source = shop();
        DatabaseUnderTest target = database();
        TestJob job = where(workbench.job(source, target), "customer", "id > 100")
                .entry("source: {table_name: 'customer', unload_split: 10}")
                .set("source_configs: {max_rows_per_second: 500}, table_order: 'listed'");

        workbench.interrupt(
                job,
                RunOptions.DEFAULT,
                Workbench.loaded(1),
                run -> source.load(
                        "UPDATE customer SET country = 'XX'; DELETE FROM purchase; VACUUM customer, purchase;"));

        assertThat(target.query("SELECT country, count(*) FROM customer JOIN purchase USING (id) GROUP BY 1"))
                .containsExactly("FR|300");
    }
}
