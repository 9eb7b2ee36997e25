package io.maskwright.core.connector.postgresql;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.Run;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import io.maskwright.core.testing.PostgresServer;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The traps that only PostgreSQL has. */
class PostgresTest extends DatabaseTest {
    private static final String PEOPLE = """
            CREATE TABLE person (id serial PRIMARY KEY, surname text);
            INSERT INTO person (surname) SELECT 'Zorblat' || i FROM generate_series(1, 3000) i;
            """;

    private TestJob job(String source, String target) {
        return workbench.job(source, target).mask("person.surname=LastName");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyKindOfIndexConstraintAndTriggerEndsAsItWas(boolean inPlace) {
        String script = """
                CREATE EXTENSION btree_gist;
                CREATE TABLE room (id int PRIMARY KEY WITH (fillfactor = 70), code text NOT NULL, guest text, stay int4range, data jsonb CHECK (data ? 'k' OR guest <> '?'),
                  CONSTRAINT code_once UNIQUE (code) INCLUDE (guest) DEFERRABLE INITIALLY DEFERRED, EXCLUDE USING gist (code WITH =, stay WITH &&));
                CREATE UNIQUE INDEX room_identity ON room (id, code);
                CREATE INDEX room_lower ON room (lower(guest) text_pattern_ops DESC) WHERE id > 0;
                ALTER INDEX room_lower ALTER COLUMN 1 SET STATISTICS 50;
                ALTER TABLE room REPLICA IDENTITY USING INDEX room_identity, CLUSTER ON room_pkey;
                COMMENT ON INDEX room_lower IS 'it''s \\ odd'; COMMENT ON CONSTRAINT code_once ON room IS 'once';
                CREATE VIEW by_room AS SELECT id, guest, count(*) FROM room GROUP BY id;
                CREATE TABLE bill (id int, day date, room int REFERENCES room ON DELETE SET NULL, payer text, PRIMARY KEY (id, day)) PARTITION BY RANGE (day);
                CREATE TABLE bill_old (payer text, room int CONSTRAINT own_name REFERENCES room ON DELETE SET NULL, day date NOT NULL, id int NOT NULL);
                CREATE INDEX hand_named ON bill_old (payer);
                ALTER TABLE bill ATTACH PARTITION bill_old FOR VALUES FROM (MINVALUE) TO ('2020-01-01');
                CREATE TABLE bill_new PARTITION OF bill DEFAULT PARTITION BY HASH (id);
                CREATE TABLE bill_new0 PARTITION OF bill_new FOR VALUES WITH (MODULUS 1, REMAINDER 0);
                CREATE INDEX ON bill (payer);
                CREATE TABLE line (bill int, day date, FOREIGN KEY (bill, day) REFERENCES bill);
                INSERT INTO room VALUES (1, 'a', 'Zorblat', '[1,2)', '{"k": 1}');
                INSERT INTO bill VALUES (1, '2019-01-01', 1, 'Zorblat'), (2, '2021-01-01', 1, 'Zorblat');
                INSERT INTO line VALUES (1, '2019-01-01');
                CREATE TABLE stray (room int); INSERT INTO stray VALUES (99);
                ALTER TABLE stray ADD FOREIGN KEY (room) REFERENCES room NOT VALID;
                CREATE FUNCTION boom() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE 'fired'; END$$;
                CREATE TRIGGER always_on BEFORE INSERT ON room FOR EACH ROW EXECUTE FUNCTION boom();
                ALTER TABLE room ENABLE ALWAYS TRIGGER always_on;
                CREATE TRIGGER on_truncate BEFORE TRUNCATE ON room EXECUTE FUNCTION boom();
                CREATE CONSTRAINT TRIGGER late AFTER INSERT ON room DEFERRABLE FOR EACH ROW EXECUTE FUNCTION boom();
                CREATE TRIGGER on_parts AFTER INSERT ON bill FOR EACH ROW EXECUTE FUNCTION boom();
                CREATE RULE swallow AS ON INSERT TO room DO INSTEAD NOTHING;
                CREATE FUNCTION atomic() RETURNS int LANGUAGE sql BEGIN ATOMIC SELECT 1; SELECT 2; END;
                """;
        DatabaseUnderTest source = postgres().load(script);
        DatabaseUnderTest target = inPlace ? postgres().load(script) : postgres();
        TestJob job =
                workbench.job(inPlace ? target : source, target).mask("room.guest=LastName", "bill.payer=LastName");

        workbench.succeed(job, inPlace ? Workbench.IN_PLACE : RunOptions.DEFAULT);
        target.load("DROP TABLE IF EXISTS \"Restartability\"");

        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.counts()).isEqualTo(source.counts());
        assertThat(target.query("SELECT indexrelid::regclass FROM pg_index WHERE NOT indisvalid"))
                .isEmpty();
        assertFreeOf(target.contents(), "Zorblat");
    }

    @Test
    void numbersMaskAlikeInEveryTypeAndSequencesPassThem() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE binary_form (narrow smallint, id serial, wide bigint, spelled text, token uuid, day date, moment timestamptz);
                INSERT INTO binary_form VALUES (12345, 12345, 12345, '12345', '6f1c2d3e-0000-4000-8000-00000000abcd', '1999-12-31', '1999-12-31 23:59:58.5+00'),
                  (-7, 10000, -7, '-7', NULL, 'infinity', '-infinity');
                CREATE TABLE text_form AS SELECT *, narrow::numeric(9,2) AS amount FROM binary_form;""");
        DatabaseUnderTest target = postgres();
        TestJob job = workbench.job(source, target).mask("text_form.amount=Scramble");
        for (String table : List.of("binary_form.", "text_form.")) {
            Stream.of("narrow", "id", "wide", "spelled", "token")
                    .forEach(column -> job.mask(table + column + "=Scramble"));
            job.mask(table + "day=DateShift", table + "moment=DateShift");
        }

        workbench.succeed(job);

        assertThat(target.query("SELECT * FROM binary_form ORDER BY 1"))
                .isEqualTo(
                        target.query("SELECT narrow, id, wide, spelled, token, day, moment FROM text_form ORDER BY 1"));
        assertThat(target.value("""
                SELECT narrow <> 12345 AND narrow = id AND id = wide AND wide::text = spelled AND amount = wide AND day <> '1999-12-31'
                  AND moment AT TIME ZONE 'UTC' = day + time '23:59:58.5' AND token::text NOT LIKE '6f1c%' FROM text_form WHERE narrow > 0""")).isEqualTo("t");
        assertThat(target.value("SELECT nextval('binary_form_id_seq') > max(id) FROM binary_form"))
                .isEqualTo("t");
    }

    @Test
    void aSearchColumnIsRebuiltOrElseRefused() {
        String script = """
                CREATE TABLE note (author text, body text, words tsvector NOT NULL);
                CREATE TRIGGER keep_up BEFORE INSERT OR UPDATE ON note FOR EACH ROW EXECUTE FUNCTION tsvector_update_trigger(words, 'pg_catalog.simple', author, body);
                INSERT INTO note VALUES ('Zorblat', 'about gardens');""";
        DatabaseUnderTest source = postgres().load(script);
        DatabaseUnderTest target = postgres();

        workbench.succeed(workbench.job(source, target).mask("note.author=LastName"));

        assertThat(target.value("SELECT words = to_tsvector('simple', author || ' about gardens') FROM note"))
                .isEqualTo("t");
        assertFreeOf(target.contents(), "zorblat");
        source.load("DROP TRIGGER keep_up ON note");
        assertThat(workbench.refuse(workbench.job(source, postgres()).mask("note.author=LastName")))
                .contains("note.words");
    }

    @Test
    void aSearchColumnThatAnotherTableFeedsIsRefused() {
        DatabaseUnderTest source = postgres().load("""
        CREATE TABLE person (name text);
        CREATE TABLE sale (item text, own tsvector, mixed tsvector);
        INSERT INTO person VALUES ('Zorblat');
        INSERT INTO sale SELECT item, to_tsvector('english', item), to_tsvector('english', item || ' ' || name)
          FROM person, repeat('city maps ', 60) item;""");

        assertThat(workbench.refuse(workbench.job(source, postgres()).mask("person.name=LastName")))
                .contains("sale.mixed")
                .doesNotContain("sale.own");
    }

    @Test
    void rowSecurityRefusesASourceAndIsRestoredOnATarget() {
        String policy =
                "ALTER TABLE person ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY; CREATE POLICY few ON person USING (id < 3);";
        PostgresDatabaseUnderTest source = postgres().load(PEOPLE + policy);
        PostgresDatabaseUnderTest target = postgres();

        assertThat(workbench.refuse(job(source.url(), target.url())))
                .contains("Row security would hide rows of public.person");

        workbench.succeed(job(source.url("postgres"), target.url()));
        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.admin("SELECT count(*) FROM person")).isEqualTo("3000");
        assertThat(workbench.refuse(job(source.url("postgres"), target.url()))).contains("--replace");
    }

    @Test
    void missingPrivilegesAreNamedWithTheirGrant() {
        PostgresDatabaseUnderTest source = postgres().load(PEOPLE);
        PostgresDatabaseUnderTest target = postgres();
        target.takeStructureOf(source);
        source.admin("CREATE ROLE nobody_" + source.name() + " LOGIN");
        String user = "nobody_" + source.name();

        assertThat(workbench.refuse(job(source.url(user), target.url(user))))
                .contains(
                        "GRANT SELECT ON \"public\".\"person\"",
                        "GRANT SELECT ON SEQUENCE",
                        "does not own",
                        "GRANT CREATE ON SCHEMA");
    }

    @Test
    void oneConnectionEachIsEnough() {
        PostgresDatabaseUnderTest source = postgres().load(PEOPLE);
        PostgresDatabaseUnderTest target = postgres();
        source.admin("ALTER DATABASE " + source.name() + " CONNECTION LIMIT 1; ALTER DATABASE " + target.name()
                + " CONNECTION LIMIT 1");

        Execution execution = workbench.succeed(
                job(source.url(), target.url())
                        .entry("source: {table_name: 'person', unload_split: 5}")
                        .set(
                                "source_configs: {max_concurrent_source_connection: 1}, target_configs: {max_concurrent_target_connection: 1}"));

        assertThat(execution.attempts()).hasSize(1);
        assertThat(target.admin("SELECT count(*) FROM person")).isEqualTo("3000");
    }

    @Test
    void allUnitsComeFromOneSnapshotWhileWritersGoOn() {
        DatabaseUnderTest source = postgres().load(PEOPLE);
        DatabaseUnderTest target = postgres();
        TestJob job = job(source.url(), target.url())
                .entry("source: {table_name: 'person', unload_split: 8}")
                .set("source_configs: {max_rows_per_second: 3000}");

        workbench.interrupt(
                job,
                RunOptions.DEFAULT,
                Workbench.loaded(1),
                run -> source.load("UPDATE person SET id = -id; DELETE FROM person WHERE id < -2000"));

        assertThat(target.value("SELECT count(*), min(id) FROM person")).isEqualTo("3000|1");
    }

    @Test
    void aLockWaitNamesTheBlocker() throws SQLException {
        DatabaseUnderTest source = postgres().load(PEOPLE);
        DatabaseUnderTest target = postgres();
        target.takeStructureOf(source);
        try (Connection blocker = DriverManager.getConnection(target.url() + "&ApplicationName=forgotten");
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("SELECT * FROM person");

            assertThat(workbench.fail(job(source.url(), target.url()), RunOptions.DEFAULT))
                    .contains("\"forgotten\") on person");
        }
        workbench.restart();
        assertThat(target.structure()).isEqualTo(source.structure());
    }

    @Test
    void aStandbyCanBeTheSourceButItsPrimaryIsTheSameDatabase() {
        try (PostgresServer primary = PostgresServer.create()) {
            PostgresDatabaseUnderTest original = primary.database().load(PEOPLE);
            try (PostgresServer standby = primary.copy(true);
                    PostgresServer clone = primary.copy(false)) {
                String replica = new PostgresDatabaseUnderTest(standby, original.name()).url();
                DatabaseUnderTest cloned = new PostgresDatabaseUnderTest(clone, original.name());

                workbench.succeed(
                        job(replica, postgres().url()).entry("source: {table_name: 'person', unload_split: 4}"));
                assertThat(workbench.refuse(job(replica, original.url()), Workbench.REPLACE))
                        .contains("a standby and its primary");
                assertThat(workbench.refuse(job(cloned.url(), replica), Workbench.REPLACE))
                        .contains("read-only");
                workbench.succeed(job(original.url(), cloned.url()), Workbench.REPLACE);
                assertFreeOf(cloned.contents(), "Zorblat");
            }
        }
    }

    @Test
    void loginFaultsOfBothSidesAreReportedWithoutThePassword() {
        PostgresDatabaseUnderTest source = postgres().load(PEOPLE);
        String wrong = source.url("guarded") + "&password=wrong-horse";

        String refusal = workbench.refuse(job(wrong, source.url().replace(source.name(), "nowhere")));

        assertThat(refusal).contains("login to the source", "\"nowhere\" does not exist");
        try (Workbench withPassword = new Workbench(folder, Map.of("SECRET", "right-horse"))) {
            withPassword.succeed(job(source.url("guarded"), postgres().url("guarded") + "&password=right-horse")
                    .login("source", "password_from: 'env:SECRET'"));
            assertFreeOf(withPassword.traces() + workbench.traces(), "-horse");
        }
    }

    @Test
    void aBodyThatWasPastedFromADumpArrivesWhole() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE "it's" (id int);
                CREATE FUNCTION one() RETURNS int LANGUAGE sql AS $$
                --
                -- Name: one(); Type: FUNCTION; Schema: public; Owner: postgres
                --
                SELECT 1 $$""");
        DatabaseUnderTest target = postgres();

        workbench.succeed(workbench.job(source, target));

        assertThat(target.structure()).isEqualTo(source.structure());
    }

    @Test
    void foreignTablesAndTheirPasswordsStayBehind() {
        PostgresDatabaseUnderTest source = postgres().load(PEOPLE);
        source.admin("""
                CREATE FOREIGN DATA WRAPPER without_handler; CREATE SERVER far FOREIGN DATA WRAPPER without_handler;
                CREATE USER MAPPING FOR steward SERVER far OPTIONS (password 'far-horse'); GRANT USAGE ON FOREIGN SERVER far TO steward;
                CREATE FOREIGN TABLE remote (x int) SERVER far; GRANT SELECT ON remote TO steward;""");
        PostgresDatabaseUnderTest target = postgres();
        PostgresDatabaseUnderTest asSuperuser = postgres();

        workbench.succeed(job(source.url(), target.url()));
        workbench.succeed(job(source.url(), asSuperuser.url("postgres")));

        assertThat(workbench.said()).contains("user mappings", "does not get the foreign table remote");
        assertThat(asSuperuser.admin("SELECT (SELECT count(*) FROM pg_foreign_table), count(*) FROM pg_user_mapping"))
                .isEqualTo("1|0");
    }

    @Test
    void anotherSchemaOfTheSameDatabaseCanBeTheTarget() {
        DatabaseUnderTest both = postgres().load(PEOPLE);

        workbench.succeed(
                workbench
                        .job(both, both)
                        .entry(
                                "source: {table_name: 'person'}, target: {schema_name: 'test'}, masking_inventory: [{field_name: 'surname', algorithm_name: 'LastName'}]"));

        assertThat(both.value("SELECT count(*) FROM test.person WHERE surname NOT LIKE 'Zorblat%'"))
                .isEqualTo("3000");
        assertThat(both.value("SELECT nextval('test.person_id_seq'), nextval('public.person_id_seq')"))
                .isEqualTo("3001|3001");
    }

    @Test
    void widerTargetTypesAndCatalogReferencesArriveExactly() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE item (n int, amount numeric(5,2), code varchar(5), kind regclass, note text);
                INSERT INTO item VALUES (-5, 1.50, E'a\\tb', 'item', E'\\\\N'), (NULL, NULL, '', NULL, E'\\b\\f\\013\\r\\n\\\\.');""");
        DatabaseUnderTest target =
                postgres().load("CREATE TABLE item (note text, kind regclass, code text, amount numeric, n bigint)");

        workbench.succeed(workbench.job(source, target));

        String all = "SELECT n, amount, code, kind, note FROM item ORDER BY 1";
        assertThat(target.query(all)).isEqualTo(source.query(all));
    }

    @Test
    void largeObjectsAreRefusedByName() {
        DatabaseUnderTest source =
                postgres().load("CREATE TABLE scan (image oid); INSERT INTO scan VALUES (lo_from_bytea(0, 'x'))");

        assertThat(workbench.refuse(workbench.job(source, postgres()))).contains("scan.image", "large objects");
    }

    @Test
    void aConstraintThatOnlyTheFullDataBreaksIsNamedWithoutAValue() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE person (id int, team int, surname text, CONSTRAINT one_each UNIQUE (team, surname));
                INSERT INTO person SELECT i, CASE WHEN i <= 1000 THEN i ELSE 0 END, 'Zorblat' || i FROM generate_series(1, 3000) i;""");

        assertThat(workbench.fail(job(source.url(), postgres().url()), RunOptions.DEFAULT))
                .contains("one_each", "surname (LastName)")
                .doesNotContain("Key (");
    }

    @Test
    void masksFitTheTargetsCharacterSet() {
        DatabaseUnderTest source = postgres()
                .load(
                        "CREATE TABLE person (surname text); INSERT INTO person SELECT 'Müller-Lefèvre ' || i FROM generate_series(1, 200) i");
        DatabaseUnderTest target = PostgresServer.shared().database("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");

        workbench.succeed(workbench.job(source, target).mask("person.surname=Scramble"));

        assertThat(target.value("SELECT count(DISTINCT surname) FROM person WHERE surname NOT LIKE 'Müller%'"))
                .isEqualTo("200");
    }

    @Test
    void aCaseBlindFilterKeyDoublesNoRow() {
        DatabaseUnderTest source = postgres().load("""
                CREATE EXTENSION citext;
                CREATE TABLE tag AS SELECT (CASE WHEN i % 2 = 0 THEN upper(md5(i::text)) ELSE md5(i::text) END)::citext AS word FROM generate_series(1, 2000) i""");
        DatabaseUnderTest target = postgres();

        workbench.succeed(workbench
                .job(source, target)
                .entry("source: {table_name: 'tag', unload_split: 8, filter_key: 'word'}"));

        assertThat(target.digest()).isEqualTo(source.digest());
    }

    @Test
    void whatOnePartitionDemandsIsNotAskedOfTheOthers() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE b (region int, day date, email text) PARTITION BY LIST (region);
                CREATE TABLE b1 PARTITION OF b FOR VALUES IN (1); CREATE UNIQUE INDEX ON b1 (email);
                CREATE TABLE b2 PARTITION OF b FOR VALUES IN (2) PARTITION BY RANGE (day);
                CREATE TABLE b20 PARTITION OF b2 FOR VALUES FROM ('2000-01-01') TO ('2030-01-01');
                INSERT INTO b VALUES (1, '1950-01-01', 'a@mail.test'), (2, '2015-01-01', 'a@mail.test');""");
        DatabaseUnderTest target = postgres();

        workbench.succeed(workbench.job(source, target).mask("b.day=DateShift", "b.email=Email"));

        assertThat(target.value("SELECT count(*), count(DISTINCT email) FROM b"))
                .isEqualTo("2|1");
    }

    @Test
    void aDateOutOfRangeIsNamedByItsRow() {
        DatabaseUnderTest source = postgres()
                .load(PEOPLE
                        + "ALTER TABLE person ADD born date; UPDATE person SET born = '20190-01-01' WHERE id = 2000");

        assertThat(workbench.fail(
                        job(source.url(), postgres().url()).mask("person.born=DateShift"), RunOptions.DEFAULT))
                .contains("person.born", "id = 2000");
    }

    @Test
    void aCloneTableThatWasOnlyClaimedIsNotPassedOver() throws SQLException {
        String both = PEOPLE + "CREATE TABLE contact (email text); INSERT INTO contact VALUES ('real@mail.test');";
        DatabaseUnderTest target = postgres().load(both);
        TestJob job = job(postgres().load(both).url(), target.url()).mask("contact.email=Email");
        try (Connection blocker = target.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("SELECT * FROM contact");
            workbench.interrupt(
                    job,
                    Workbench.REPLACE,
                    progress -> !target.query("SELECT 1 FROM pg_locks WHERE NOT granted")
                            .isEmpty(),
                    Run::cancel);
        }

        assertThat(workbench.refuse(
                        job.set("data_info: [], unlisted_tables: 'skip'").mask("person.surname=LastName"),
                        Workbench.REPLACE))
                .contains("contact");
    }

    @Test
    void moreTablesThanTheServerCanLockAreRefusedWithItsSetting() {
        try (PostgresServer server = PostgresServer.create()) {
            server.admin(
                    "postgres",
                    "ALTER SYSTEM SET max_locks_per_transaction = 10; ALTER SYSTEM SET max_connections = 12");
            server.crash();
            server.start();
            DatabaseUnderTest source = server.database()
                    .load(
                            "DO $$BEGIN FOR i IN 1..2000 LOOP EXECUTE format('CREATE TABLE t%s ()', i); COMMIT; END LOOP; END$$");
            assertThat(workbench.refuse(workbench.job(source, server.database())))
                    .contains("Raise its max_locks_per_transaction")
                    .doesNotContain("Install");
        }
    }

    @Test
    void anUnsupportedFeatureIsNotTakenForALostConnection() {
        String tables = "CREATE TABLE a (id int); CREATE TABLE b (id int); INSERT INTO a VALUES (1);";
        DatabaseUnderTest target = postgres().load("""
        CREATE TABLE a (id int); CREATE TABLE b (id int);
        CREATE FUNCTION refuse(int) RETURNS int IMMUTABLE LANGUAGE plpgsql AS 'BEGIN RAISE feature_not_supported; END';
        CREATE INDEX ON a (refuse(id))""");
        TestJob job = workbench
                .job(postgres().load(tables), target)
                .set("target_configs: {max_concurrent_target_connection: 1}");

        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("0A000");
        assertThat(workbench.said()).doesNotContain("was lost");
    }
}
