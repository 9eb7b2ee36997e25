package io.maskwright.core.execution;

import static io.maskwright.core.testing.Workbench.REPLACE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.plan.Preview;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every connector must do in a plain run. Its SQL is valid in all of them. */
public abstract class ConnectorContract extends DatabaseTest {
    static final String SHOP = """
            CREATE TABLE customer (id integer PRIMARY KEY, email varchar(80) NOT NULL UNIQUE, surname varchar(30), born date, plan varchar(10));
            CREATE TABLE invoice (id integer PRIMARY KEY, buyer varchar(80) REFERENCES customer (email), cents integer CHECK (cents > 0));
            CREATE INDEX invoice_buyer ON invoice (buyer);
            CREATE VIEW spending AS SELECT surname, sum(cents) AS cents FROM customer JOIN invoice ON buyer = email GROUP BY surname;
            INSERT INTO customer VALUES (1, 'zorblat@mail.test', 'Zorblat', '1980-02-29', 'gold'), (2, 'quenmire@mail.test', 'Quenmire', NULL, 'free');
            INSERT INTO invoice VALUES (1, 'zorblat@mail.test', 100), (2, 'quenmire@mail.test', 250), (3, NULL, 5);
            """;
    static final String[] SECRETS = {"zorblat", "Zorblat", "quenmire", "Quenmire"};

    protected abstract DatabaseUnderTest database();

    private TestJob shopJob(DatabaseUnderTest source, DatabaseUnderTest target) {
        return workbench
                .job(source, target)
                .mask("customer.email=Email", "customer.surname=LastName", "customer.born=DateShift");
    }

    @Test
    void aMaskOnAChildColumnReachesItsParent() {
        DatabaseUnderTest target = database();

        Execution execution =
                workbench.succeed(workbench.job(database().load(SHOP), target).mask("invoice.buyer=Email"));

        assertThat(target.query("SELECT customer.id, cents FROM customer JOIN invoice ON buyer = email ORDER BY 1"))
                .containsExactly("1|100", "2|250");
        assertFreeOf(target.contents(), "zorblat@", "quenmire@");
        assertThat(execution.progress().tables())
                .extracting(Progress.TableRows::loadedRows)
                .containsExactlyInAnyOrder(2L, 3L);
        assertThat(execution.progress().tasks())
                .extracting(Progress.Task::status)
                .containsOnly(Status.SUCCEEDED);
    }

    @Test
    void aDeclaredRelationshipSharesItsMask() {
        DatabaseUnderTest source = database()
                .load(
                        SHOP
                                + "CREATE TABLE mailing (address varchar(30)); INSERT INTO mailing VALUES ('zorblat@mail.test');");
        DatabaseUnderTest target = database();

        workbench.succeed(
                shopJob(source, target)
                        .set(
                                "relationships: [{from: {table_name: 'mailing', field_names: ['address']}, to: {table_name: 'customer', field_names: ['email']}}]"));

        assertThat(target.query("SELECT id FROM customer JOIN mailing ON address = email"))
                .containsExactly("1");
        assertThat(target.value("SELECT address FROM mailing"))
                .hasSizeLessThanOrEqualTo(30)
                .doesNotContain("zorblat");
    }

    @Test
    void everyFaultIsReportedAtOnceWithItsFix() {
        DatabaseUnderTest source = database().load(SHOP);
        DatabaseUnderTest target = database().load(SHOP);
        Map<String, String> before = target.digest();

        String refusal = workbench.refuse(workbench
                .job(source, target)
                .mask(
                        "Customer.id=Scramble",
                        "customer.surnam=LastName",
                        "customer.email=LastName",
                        "customer.plan=Scrambel",
                        "invoice.cents=Email"));

        assertThat(refusal)
                .contains(
                        "Did you mean \"customer\"? Names are case-sensitive.",
                        "Did you mean \"surname\"?",
                        "is unique",
                        "Did you mean \"Scramble\"?",
                        "invoice.cents is ",
                        "--replace");
        assertThat(target.digest()).isEqualTo(before);
        assertThat(workbench.services().executions().list()).isEmpty();
    }

    @Test
    void undecidedColumnsAndTablesRefuseTheJob() {
        TestJob job = shopJob(database().load(SHOP), database())
                .set("unlisted_tables: 'refuse', unlisted_columns: 'refuse'")
                .entry("source: {table_name: 'customer'}, kept: [{field_name: 'id'}]");

        assertThat(workbench.refuse(job)).contains("customer: plan.", "invoice");

        workbench.succeed(job.entry("source: {table_name: 'customer'}, kept: [{field_name: 'plan'}]")
                .entry("source: {table_name: 'invoice'}, rows: 'none'"));
    }

    @Test
    void conflictingRulesAreRefused() {
        DatabaseUnderTest source = database().load(SHOP);

        assertThat(workbench.refuse(shopJob(source, database()).mask("customer.surname=City")))
                .contains("two masks");
        assertThat(workbench.refuse(shopJob(source, database()).mask("invoice.buyer=Scramble")))
                .contains("joined by keys");
        assertThat(workbench.refuse(shopJob(source, database())
                        .entry("source: {table_name: 'invoice'}, kept: [{field_name: 'buyer'}]")))
                .contains("must share the mask");
    }

    @Test
    void replacingACloneLeavesNoTraceOfIt() {
        DatabaseUnderTest source = database().load(SHOP);
        DatabaseUnderTest target =
                database().load(SHOP + "INSERT INTO customer (id, email) VALUES (9, 'vanished@mail.test'); ANALYZE;");

        workbench.succeed(shopJob(source, target), REPLACE);

        assertThat(target.counts()).isEqualTo(source.counts());
        assertFreeOf(target.contents(), "vanished", "zorblat");
    }

    @Test
    void rowsNoneEmptiesACloneAndItsStatistics() {
        String visits =
                "CREATE TABLE visit (who text); INSERT INTO visit VALUES ('Zorblat'), ('Zorblat'), ('Quenmire'), ('Quenmire'); ANALYZE;";
        DatabaseUnderTest target = database().load(SHOP + visits);

        workbench.succeed(
                shopJob(database().load(SHOP + visits), target).entry("source: {table_name: 'visit'}, rows: 'none'"),
                REPLACE);

        assertThat(target.query("SELECT * FROM visit")).isEmpty();
        assertFreeOf(target.contents(), SECRETS);
    }

    @Test
    void tablesOutsideTheJobKeepTheirRowsOrRefuseIt() {
        DatabaseUnderTest source = database().load(SHOP);
        DatabaseUnderTest target =
                database().load(SHOP + "CREATE TABLE colour (code text); INSERT INTO colour VALUES ('teal');");

        assertThat(workbench.refuse(shopJob(source, target).set("unlisted_tables: 'skip'"), REPLACE))
                .contains("invoice", "references");

        workbench.succeed(shopJob(source, target), REPLACE);
        assertThat(workbench.said()).contains("keep their rows", "colour");
        assertThat(target.query("SELECT * FROM colour")).containsExactly("teal");

        target.load("CREATE TABLE prospect (email text); INSERT INTO prospect VALUES ('real@mail.test');");
        assertThat(workbench.refuse(shopJob(source, target), REPLACE)).contains("prospect", "look personal");
        workbench.succeed(shopJob(source, target).entry("source: {table_name: 'prospect'}, rows: 'skip'"), REPLACE);
    }

    @Test
    void aChildWhoseParentWouldBeEmptyIsRefused() {
        TestJob job = workbench
                .job(database().load(SHOP), database())
                .mask("invoice.buyer=Email")
                .set("unlisted_tables: 'skip'");

        assertThat(workbench.refuse(job)).contains("customer", "would be empty");
    }

    @Test
    void theSourceIsNotItsOwnTargetHoweverItIsSpelled() {
        DatabaseUnderTest source = database().load(SHOP);
        String otherSpelling = source.url().replace("127.0.0.1", "localhost").replace(folder + "/", folder + "/./");

        assertThat(otherSpelling).isNotEqualTo(source.url());
        assertThat(workbench.refuse(workbench.job(source.url(), otherSpelling).mask("customer.email=Email"), REPLACE))
                .contains("same database", "--in-place");
    }

    @Test
    void productionIsNeverWritten() {
        DatabaseUnderTest source = database().load(SHOP);

        assertThat(workbench.refuse(shopJob(source, database()).login("target", "environment: 'Production'")))
                .contains("production");
        assertThat(workbench.refuse(
                        shopJob(source, source).login("source", "environment: 'production'"), Workbench.IN_PLACE))
                .contains("production");
    }

    @Test
    void aRenamedTableIsCreatedWithItsKeysAndViews() {
        DatabaseUnderTest target = database();

        workbench.succeed(
                workbench
                        .job(database().load(SHOP), target)
                        .entry(
                                "source: {table_name: 'customer'}, target: {table_name: 'client'}, masking_inventory: [{field_name: 'email', algorithm_name: 'Email'}]"));

        assertThat(target.query("SELECT cents FROM client JOIN invoice ON buyer = email ORDER BY 1"))
                .containsExactly("100", "250");
        assertThat(target.query("SELECT cents FROM spending ORDER BY 1")).containsExactly("100", "250");
        assertThat(target.tables()).hasSize(2);
    }

    @Test
    void aTableIsCopiedBesideItsOriginal() {
        DatabaseUnderTest both = database().load(SHOP);
        List<String> original = both.query("SELECT * FROM customer");
        TestJob job = workbench
                .job(both, both)
                .set("unlisted_tables: 'skip'")
                .entry(
                        "source: {table_name: 'customer'}, target: {table_name: 'customer_masked'}, masking_inventory: [{field_name: 'email', algorithm_name: 'Email'}]")
                .entry("source: {table_name: 'invoice'}, target: {table_name: 'bill'}");

        workbench.succeed(job);
        workbench.succeed(job, REPLACE);

        assertThat(both.query("SELECT * FROM customer")).isEqualTo(original);
        assertThat(both.query("SELECT email FROM customer_masked JOIN bill ON buyer = email"))
                .hasSize(2)
                .noneMatch(email -> email.endsWith("mail.test"));
    }

    @Test
    void onlyTheMissingTableIsCreated() {
        DatabaseUnderTest source = database().load(SHOP);
        DatabaseUnderTest target = database().load(SHOP.lines().findFirst().orElseThrow());

        workbench.succeed(shopJob(source, target));

        assertThat(target.counts()).isEqualTo(source.counts());
        assertThat(String.join("\n", target.structure())).contains("invoice_buyer");
    }

    @Test
    void typesThatWouldAlterValuesAreRefused() {
        DatabaseUnderTest source = database()
                .load("CREATE TABLE part (code varchar(9), weight integer); INSERT INTO part VALUES ('007', NULL);");

        assertThat(workbench.refuse(
                        workbench.job(source, database().load("CREATE TABLE part (code integer, weight integer);"))))
                .contains("part.code is", "could alter its values");
        assertThat(workbench.refuse(workbench.job(source, database().load("CREATE TABLE part (code varchar(9));"))))
                .contains("no column \"weight\"");
    }

    @Test
    void aMaskedSampleThatBreaksACheckIsRefused() {
        String script =
                "CREATE TABLE staff (email text CONSTRAINT corporate CHECK (email LIKE '%@corp.test')); INSERT INTO staff VALUES ('zorblat@corp.test');";
        DatabaseUnderTest target = database();

        String refusal =
                workbench.refuse(workbench.job(database().load(script), target).mask("staff.email=Email"));

        assertThat(refusal).contains("corporate", "email (Email)").doesNotContain("zorblat");
        assertThat(target.tables()).isEmpty();
    }

    @Test
    void checkListsTheChecksThatQuoteMaskedValues() {
        DatabaseUnderTest source = database()
                .load(
                        "CREATE TABLE staff (surname text CHECK (surname <> 'Zorblat')); INSERT INTO staff VALUES ('Quenmire');");

        List<Finding> findings =
                workbench.check(workbench.job(source, database()).mask("staff.surname=LastName"));

        assertThat(findings)
                .noneMatch(Finding::failed)
                .anyMatch(finding -> finding.message().contains("staff.surname may be quoted"));
        assertFreeOf(findings.toString(), SECRETS);
    }

    @Test
    void aPreviewShowsWhatARunWritesAndStoresNothing() {
        DatabaseUnderTest target = database();
        TestJob job = shopJob(database().load(SHOP), target);

        Preview.ColumnCells surname = workbench
                .services()
                .preview(JobFile.read(job.file()), "customer", 5)
                .tables()
                .get(0)
                .columns()
                .get(2);
        workbench.succeed(job);

        assertThat(surname.cells()).extracting(Preview.Cell::before).containsExactly("Zorblat", "Quenmire");
        assertThat(surname.cells())
                .extracting(Preview.Cell::after)
                .isEqualTo(target.query("SELECT surname FROM customer ORDER BY id"));
        assertFreeOf(workbench.traces(), SECRETS);
    }

    @Test
    void afterSqlRunsOnTheFinishedTarget() {
        DatabaseUnderTest target = database();

        workbench.succeed(
                shopJob(database().load(SHOP), target).set("after_sql: ['UPDATE invoice SET cents = cents + 1']"));

        assertThat(target.value("SELECT sum(cents) FROM invoice")).isEqualTo("358");
    }

    @Test
    void aTableNamedLikeTheStoreIsLeftAlone() {
        DatabaseUnderTest source = database().load(SHOP);
        DatabaseUnderTest target = database()
                .load("CREATE TABLE \"Restartability\" (note text); INSERT INTO \"Restartability\" VALUES ('mine');");

        assertThat(workbench.refuse(shopJob(source, target))).contains("Restartability is not Maskwright's");

        workbench.succeed(shopJob(source, target).set("restartability: {table_name: '_progress$'}"));
        assertThat(target.query("SELECT * FROM \"Restartability\"")).containsExactly("mine");
        assertThat(target.tables()).hasSize(3);
    }

    @Test
    void anotherKeyThanTheJobsIsRefused() {
        assertThat(workbench.refuse(
                        shopJob(database().load(SHOP), database()).set("key_fingerprint: '0011223344556677'")))
                .contains("0011223344556677");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void randomSplitsAndBatchSizesMoveEveryRowOnce(int seed) {
        Random random = new Random(seed);
        String rows = IntStream.range(0, 3000)
                .mapToObj(row -> "(" + (random.nextInt(9) == 0 ? "NULL" : random.nextInt(40)) + ", '"
                        + "x".repeat(random.nextInt(300)) + "', " + random.nextInt() + ")")
                .collect(joining(","));
        DatabaseUnderTest source = database()
                .load("CREATE TABLE heap (bucket integer, filler text, secret integer); INSERT INTO heap VALUES " + rows
                        + ";");
        DatabaseUnderTest whole = database();
        DatabaseUnderTest split = database();

        workbench.succeed(workbench.job(source, whole).mask("heap.secret=Scramble"));
        workbench.succeed(workbench
                .job(source, split)
                .mask("heap.secret=Scramble")
                .set(
                        "source_configs: {max_concurrent_source_connection: %d}, target_configs: {max_concurrent_target_connection: %d}"
                                .formatted(seed, 4 - seed))
                .entry("source: {table_name: 'heap', unload_split: %d%s}, target: {stream_size: %d}"
                        .formatted(
                                2 + random.nextInt(60),
                                seed == 2 ? ", filter_key: 'bucket'" : "",
                                1024 + random.nextInt(9000))));

        assertThat(split.digest()).isEqualTo(whole.digest()).isNotEqualTo(source.digest());
        String kept = "SELECT bucket, filler FROM heap ORDER BY 1, 2";
        assertThat(split.query(kept)).isEqualTo(source.query(kept));
    }

    @Test
    void byDefaultAnUnlistedColumnIsCopiedUnlessItLooksPersonal() {
        DatabaseUnderTest source = database()
                .load(SHOP + "CREATE TABLE log (c7 varchar(40));"
                        + IntStream.range(0, 30)
                                .mapToObj(row -> "INSERT INTO log VALUES ('zorblat" + row + "@mail.test');")
                                .collect(joining()));
        DatabaseUnderTest target = database();
        TestJob job = workbench
                .job(source, target)
                .set("unlisted_columns: 'profile'")
                .mask("customer.email=Email", "customer.born=DateShift");

        assertThat(workbench.refuse(job))
                .contains("customer.surname looks like", "log.c7 looks like")
                .doesNotContain("orblat", "customer.plan", "cents");

        workbench.succeed(
                job.mask("customer.surname=LastName").entry("source: {table_name: 'log'}, kept: [{field_name: 'c7'}]"));
        assertThat(target.query("SELECT plan FROM customer ORDER BY id")).containsExactly("gold", "free");
    }
}
