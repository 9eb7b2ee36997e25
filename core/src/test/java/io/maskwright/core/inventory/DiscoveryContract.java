package io.maskwright.core.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.execution.MaskJob;
import io.maskwright.core.execution.MaskRequest;
import io.maskwright.core.execution.Run;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Request;
import io.maskwright.core.workspace.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Discovery, review, update and masking in one step, which work alike on every kind of database. */
abstract class DiscoveryContract extends DatabaseTest {
    static final String SECRET = "zorblat";

    private static final String SHOP = """
            CREATE TABLE customer (id INTEGER PRIMARY KEY, email VARCHAR(80) UNIQUE, status VARCHAR(60), quantity INTEGER);
            CREATE TABLE ticket (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customer (id),
                                 reporter VARCHAR(80) REFERENCES customer (email));
            CREATE TABLE audit_log (id INTEGER PRIMARY KEY);
            WITH RECURSIVE ids (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ids WHERE n < 200)
            INSERT INTO customer SELECT n, 'zorblat' || n || '@mail.org', 'open', n % 7 FROM ids;
            INSERT INTO ticket SELECT id + 5000, id, email FROM customer;
            """;
    private static final String EMAILS_IN_STATUS = "UPDATE customer SET status = email;";

    DatabaseUnderTest source;
    DatabaseUnderTest target;

    abstract DatabaseUnderTest database();

    abstract String defaultSchema();

    @BeforeEach
    void loadShop() {
        source = database().load(SHOP);
        target = database();
    }

    @Test
    void aDiscoveredJobRunsAsItIsAndHoldsNoValue() {
        DiscoveryWatch watch = new DiscoveryWatch();
        Job job = discovery()
                .discover("shop", endpoints(), DiscoverySettings.DEFAULT, watch)
                .job();

        assertThat(watch.progress()).isEqualTo(new DiscoveryWatch.Progress(3, 3));
        assertThat(names(job, Decision.PROPOSED)).containsExactly("customer.email", "ticket.reporter");
        assertThat(Inventory.of(job)
                        .row(column("customer.email"))
                        .review()
                        .assessment()
                        .evidence())
                .isNotEmpty();
        assertThat(Inventory.of(job).joinedTo(column("customer.email"))).containsExactly(column("ticket.reporter"));
        succeed(job);
        assertThat(target.value("SELECT count(*) FROM ticket JOIN customer ON email = reporter"))
                .isEqualTo("200");
        assertFreeOf(target.contents() + JobFile.toJson(job) + workbench.traces(), SECRET);
        assertThat(update(job).job()).isEqualTo(job);
    }

    @Test
    void aRulesOptionsAndCasesCountInAnApprovalAndSurviveAnUpdate() {
        Job found = discover(endpoints(), DiscoverySettings.DEFAULT).job();
        Mask mask = new Mask("Conditional", Map.of("by", "quantity", "cases", "{\"< 3\": \"Text\"}"), null);
        Job plain = Inventory.of(found)
                .mask(List.of(column("customer.status")), mask)
                .applyTo(found);
        Job job = Inventory.of(found)
                .mask(List.of(column("customer.status")), mask.with(new MaskOptions(OnNonConformant.NULL, "a", 2)))
                .applyTo(found);

        assertThat(Approval.fingerprintOf(job)).isNotEqualTo(Approval.fingerprintOf(plain));
        assertThat(JobFile.parse(JobFile.toJson(job), folder, "shop").dataInfo())
                .isEqualTo(job.dataInfo());
        assertThat(Inventory.of(update(job).job()).row(column("customer.status")))
                .isEqualTo(Inventory.of(job).row(column("customer.status")));
    }

    @Test
    void aCancelledDiscoveryGivesNoJob() {
        DiscoveryWatch watch = new DiscoveryWatch();
        watch.cancel();

        assertThatThrownBy(() -> discovery().discover("shop", endpoints(), DiscoverySettings.DEFAULT, watch))
                .isInstanceOf(Cancellation.Cancelled.class);
    }

    @Test
    void aJobWithoutATargetTakesItFromTheRun() {
        Job job = discover(new Job.Endpoints(Endpoint.of(source.url()), null), DiscoverySettings.DEFAULT)
                .job();

        assertThat(refusal(job)).contains("no target", "--target");
        RunOptions aimed = new RunOptions(target.url(), false, false, RunOptions.Mode.AUTO, List.of());
        assertThat(execute(new Request(job, null, aimed)).status()).isEqualTo(Status.SUCCEEDED);
    }

    @Test
    void excludedTablesStopNothingButAnyOtherNewTableDoes() {
        Job job = discover(endpoints(), excluding("*_LOG")).job();
        source.load("CREATE TABLE error_log (id INTEGER); INSERT INTO audit_log VALUES (1);");

        succeed(job);
        assertThat(target.query("SELECT id FROM audit_log")).isEmpty();
        source.load("CREATE TABLE fresh (id INTEGER);");
        assertThat(refusal(job)).contains("fresh", "--update").doesNotContain("_log");
        assertThatThrownBy(() -> discover(endpoints(), excluding("*"))).hasMessageContaining("No table is left");
    }

    @Test
    void anUpdateKeepsDecisionsAndANewColumnStopsTheJobUntilItIsDecided() {
        Job job = discover().job();
        job = Inventory.of(job)
                .keep(List.of(column("customer.email")), "test accounts")
                .applyTo(job);
        source.load("ALTER TABLE customer ADD flag INTEGER; ALTER TABLE customer DROP quantity;"
                + " DROP TABLE audit_log; CREATE TABLE shelf (code INTEGER);");
        assertThat(refusal(job)).contains("flag", "shelf");

        Discovered updated = update(job);

        assertThat(updated.changes())
                .isEqualTo(new SourceChanges(
                        List.of(table("shelf")),
                        List.of(table("audit_log")),
                        List.of(),
                        List.of(column("customer.flag")),
                        List.of(column("customer.quantity")),
                        List.of()));
        assertThat(names(updated.job(), Decision.KEPT)).containsExactlyInAnyOrder("customer.email", "ticket.reporter");
        assertThat(refusal(updated.job())).contains("undecided: flag", "undecided: code");
        assertThat(update(updated.job()).job()).isEqualTo(updated.job());
        succeed(Inventory.of(updated.job())
                .confirm(List.of(column("customer.flag"), column("shelf.code")))
                .applyTo(updated.job()));
    }

    @Test
    void aColumnThatHasComeToLookPersonalStopsTheJob() {
        Path file = folder.resolve("nightly.json");
        JobFile.create(file, discover().job());
        source.load(EMAILS_IN_STATUS);

        assertThatThrownBy(() -> workbench.execute(workbench.services().run(file, Workbench.REPLACE)))
                .hasMessageContainingAll("customer.status looks like EMAIL", "once found nothing");
        assertThat(target.tables()).isEmpty();
    }

    @Test
    void anUpdateReopensWhatChangedTypeOrNowLooksSensitive() {
        Job job = discover().job();
        job = Inventory.of(job)
                .keep(List.of(column("customer.status"), column("customer.quantity")), "harmless")
                .applyTo(job);
        source.load(EMAILS_IN_STATUS + " ALTER TABLE customer DROP quantity; ALTER TABLE customer ADD quantity TEXT;");

        Discovered updated = update(job);

        assertThat(updated.changes().changedColumns())
                .extracting(change -> change.after().column().column() + " "
                        + change.after().review().changed())
                .containsExactlyInAnyOrder("status SENSITIVE", "quantity TYPE");
        assertThat(names(updated.job(), Decision.UNDECIDED)).containsExactly("customer.status", "customer.quantity");
    }

    @Test
    void aNewKeyToAMaskedColumnTakesItsMask() {
        Job job = discover().job();
        job = Inventory.of(job)
                .mask(List.of(column("customer.id")), new Mask("Scramble", Map.of(), null))
                .applyTo(job);
        source.load("ALTER TABLE audit_log ADD who INTEGER REFERENCES customer (id);");

        Job updated = update(job).job();
        succeed(Inventory.of(updated).confirm(List.of(column("audit_log.who"))).applyTo(updated));

        assertThat(target.value(
                        "SELECT count(*) FROM ticket t JOIN customer c ON c.id = customer_id AND t.id <> c.id + 5000"))
                .isEqualTo("200");
    }

    @Test
    void anUpdateOfAHandWrittenJobKeepsItsMeaningAndAllThatItsAuthorWrote() throws IOException {
        String written = """
                {"description": "Ours", "mount": {"path": "staging"}, "unlisted_columns": "copy",
                 "connector": {"source": {"jdbc_url": "%s", "password": "hunter2"}, "target": {"jdbc_url": "%s"}},
                 "data_info": [
                   {"source": {"table_name": "customer"}, "salt": "x",
                    "masking_inventory": [{"field_name": "email", "algorithm_name": "EmailLookup", "description": "Why"}]},
                   {"source": {"table_name": "ticket"}}]}""".formatted(source.url(), target.url());
        JobDocument document = JobDocument.open(Files.writeString(folder.resolve("ours.json"), written));

        Discovered updated = update(document.job());
        Inventories.Saved saved = workbench.services().inventories().save(document, updated.job());

        assertThat(updated.changes().leftOutTables()).containsExactly(table("audit_log"));
        assertThat(Inventory.of(saved.document().job()).counts()).isEqualTo(new Counts(0, 2, 0, 5, 0));
        assertThat(document.file()).content().contains("Ours", "\"staging\"", "hunter2", "salt", "EmailLookup", "Why");
        assertThat(saved.earlierVersion().orElseThrow().getParent().toFile().list())
                .hasSize(1);
        assertThat(JobFile.read(saved.earlierVersion().orElseThrow()).dataInfo())
                .isEqualTo(document.job().dataInfo());
        assertFreeOf(workbench.traces(), "hunter2");
    }

    @Test
    void aFlaggedColumnThatIsKeptByHandNeedsAReason() {
        Job job = discover().job();
        String json = JobFile.toJson(Inventory.of(job)
                .keep(List.of(column("customer.email")), "test accounts")
                .applyTo(job));

        assertThat(refusal(JobFile.parse(json.replace("test accounts", ""), folder, "job")))
                .contains("customer.email", "reason");
    }

    @Test
    void aProductionSourceNeedsAnApprovalThatAnEditVoids() {
        Endpoint production = Endpoint.of(source.url()).withEnvironment("Production");
        Job job = discover(new Job.Endpoints(production, Endpoint.of(target.url())), DiscoverySettings.DEFAULT)
                .job();
        assertThat(refusal(job)).contains("nobody has approved");

        Job approved = Inventories.signed(job, "Ada");

        assertThat(refusal(Inventory.of(approved)
                        .keep(List.of(column("customer.email")), "why not")
                        .applyTo(approved)))
                .contains("void", "Ada");
        succeed(update(approved).job());
    }

    @Test
    void formatFilesHaveSafeAndDistinctNames() throws IOException {
        source.load("CREATE TABLE \"../a/b\" (\"=x\" INTEGER, \"y,z\" INTEGER); CREATE TABLE \"..:a:b\" (q INTEGER);");
        Path formats = folder.resolve("formats");

        List<Path> files = FormatFiles.write(discover().tables(), formats);

        assertThat(files)
                .hasSize(5)
                .doesNotHaveDuplicates()
                .allSatisfy(file -> assertThat(file).hasParent(formats));
        assertThat(files.get(0)).hasContent("'=x,\"y,z\"");
        assertThat(formats.resolve((defaultSchema().isEmpty() ? "main" : defaultSchema()) + ".customer.csv"))
                .hasContent("id,email,status,quantity");
        assertThat(FormatFiles.write(discover().tables(), formats)).isEqualTo(files);
        Files.writeString(files.get(1), "id\n1\n");
        assertThatThrownBy(() -> FormatFiles.write(discover().tables(), formats))
                .hasMessageContaining("holds rows");
        assertThat(files.get(1)).hasContent("id\n1");
    }

    @Test
    void maskingInOneStepSavesAJobThatTheSameRequestUsesAgain() {
        Path saved = folder.resolve("saved.json");
        MaskRequest request = new MaskRequest(endpoints(), DiscoverySettings.DEFAULT, Workbench.REPLACE, saved);

        assertThat(execute(mask(request).request()).status()).isEqualTo(Status.SUCCEEDED);

        assertFreeOf(target.contents(), SECRET);
        assertThat(JobFile.read(saved).replaceTarget()).isFalse();
        assertThat(mask(request).notes()).singleElement().asString().contains("saved earlier");
        assertThatThrownBy(() -> mask(new MaskRequest(endpoints(), excluding("ticket"), Workbench.REPLACE, saved)))
                .hasMessageContaining("exists");
    }

    @Test
    void anInterruptedMaskingInPlaceGoesOnWithTheMasksThatItBeganWith() {
        Job.Endpoints alone = new Job.Endpoints(Endpoint.of(source.url()), null);
        MaskRequest request = new MaskRequest(alone, DiscoverySettings.DEFAULT, Workbench.IN_PLACE, null);
        MaskJob first = mask(request);
        Run run = workbench.services().run(first.request());
        Execution stopped = run.execute(message -> run.execution().ifPresent(started -> run.cancel()));
        assertThat(stopped.status()).isEqualTo(Status.CANCELLED);
        source.load("UPDATE customer SET status = 'someone' || id || '@mail.org';");

        MaskJob second = mask(request);

        assertThat(second.request().job()).isEqualTo(first.request().job());
        assertThatThrownBy(() -> mask(new MaskRequest(alone, excluding("audit_log"), Workbench.IN_PLACE, null)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("other discovery options");
        Execution finished = execute(second.request());
        assertThat(finished.id()).isEqualTo(stopped.id());
        assertThat(finished.status()).isEqualTo(Status.SUCCEEDED);
        assertFreeOf(source.contents(), SECRET);
    }

    Discovery discovery() {
        return workbench.services().discovery();
    }

    Job.Endpoints endpoints() {
        return new Job.Endpoints(Endpoint.of(source.url()), Endpoint.of(target.url()));
    }

    Discovered discover() {
        return discover(endpoints(), DiscoverySettings.DEFAULT);
    }

    Discovered discover(Job.Endpoints endpoints, DiscoverySettings settings) {
        return discovery().discover("shop", endpoints, settings, new DiscoveryWatch());
    }

    Discovered update(Job job) {
        return discovery().update(job, job.discovery(), new DiscoveryWatch());
    }

    MaskJob mask(MaskRequest request) {
        return workbench.services().mask(request, new DiscoveryWatch());
    }

    void succeed(Job job) {
        assertThat(execute(new Request(job, null, Workbench.REPLACE)).status())
                .as(workbench.said())
                .isEqualTo(Status.SUCCEEDED);
    }

    String refusal(Job job) {
        return assertThatThrownBy(() -> execute(new Request(job, null, Workbench.REPLACE)))
                .isInstanceOf(Refusal.class)
                .actual()
                .getMessage();
    }

    static List<String> names(Job job, Decision decision) {
        return Inventory.of(job).rows(decision).stream()
                .map(row -> row.column().table().name() + "." + row.column().column())
                .toList();
    }

    TableName table(String name) {
        return new TableName(defaultSchema(), name);
    }

    private ColumnName column(String name) {
        ColumnName bare = Shop.column(name);
        return new ColumnName(table(bare.table().name()), bare.column());
    }

    private Execution execute(Request request) {
        return workbench.execute(workbench.services().run(request));
    }

    private static DiscoverySettings excluding(String pattern) {
        return new DiscoverySettings(List.of(), List.of(), List.of(pattern), List.of(), true, null);
    }
}
