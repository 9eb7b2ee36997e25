package io.maskwright.ui.inventory;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.SHIFT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.review.SourceReader;
import io.maskwright.ui.PeopleJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;

class InventoryViewTest {
    private static final String SHOP = """
            CREATE TABLE customer (id INTEGER PRIMARY KEY, email TEXT NOT NULL UNIQUE, first_name TEXT, birth_date TEXT);
            CREATE TABLE purchase (id INTEGER PRIMARY KEY, customer_email TEXT REFERENCES customer (email), quantity INTEGER);
            WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < 30)
            INSERT INTO customer SELECT id, 'real' || id || '@mail.com',
                CASE id % 3 WHEN 0 THEN 'Mary' WHEN 1 THEN 'James' ELSE 'Linda' END, date('1970-01-01', (id * 400) || ' days') FROM ids;
            INSERT INTO purchase SELECT id, email, 2 FROM customer
            """;

    @TempDir
    Path folder;

    private Maskwright maskwright;
    private ReviewDriver review;

    @BeforeEach
    void makeTheShop() {
        PeopleJob.change(source(), SHOP);
        maskwright =
                Maskwright.open(Map.of("MASKWRIGHT_HOME", folder.resolve("home").toString()));
    }

    @AfterEach
    void close() throws TimeoutException {
        FxToolkit.cleanupStages();
        maskwright.close();
    }

    @Test
    void editsAndApprovesByKeyboardAlone() throws TimeoutException {
        openDiscovered("sheet.csv");
        PeopleJob.change(
                source(), "ALTER TABLE customer ADD COLUMN phone TEXT; ALTER TABLE purchase ADD COLUMN code TEXT");
        review.press(KeyCode.F5);
        review.awaitText(".notice-text", "New columns: customer.phone, purchase.code.");
        assertThat(review.undecided()).isEqualTo(2);

        review.press(SHORTCUT, ENTER);
        assertThat(review.text(".notice-text")).startsWith("2 columns are undecided");
        assertThat(review.selectedLines()).containsExactly("customer.phone");
        review.press(KeyCode.K);
        review.until(() -> review.shows("#answer-yes"));
        review.press(ENTER);
        assertThat(review.row("customer", "phone").decision()).isEqualTo(Decision.UNDECIDED);
        review.answer("switchboard");
        assertThat(review.row("customer", "phone").reason()).isEqualTo("switchboard");

        review.press(KeyCode.N);
        review.press(KeyCode.M);
        review.answer("scram");
        assertThat(Field.ALGORITHM.text(review.row("purchase", "code"))).isEqualTo("Scramble");
        assertThat(review.undecided()).isZero();

        review.press(SHORTCUT, ENTER);
        review.awaitText("#count-decision-kept", "1");
        review.answer("Ada");
        review.awaitText("#inventory-approval", "Approved by Ada");
        assertThat(Approval.stateOf(review.job())).isEqualTo(Approval.State.APPROVED);

        review.press(KeyCode.U);
        review.awaitText("#inventory-approval", "Approval void");
        review.press(SHORTCUT, KeyCode.Z);
        review.awaitText("#inventory-approval", "Approved by Ada");
    }

    @Test
    void undoesAndRedoesADecisionOnAWholeSelection() throws TimeoutException {
        openDiscovered("sheet.csv");
        Job before = review.job();
        review.press(KeyCode.DIGIT2);
        List<String> proposed = review.lines();
        assertThat(proposed).contains("customer.email", "customer.first_name").doesNotContain("customer.id");

        review.press(SHORTCUT, KeyCode.A);
        assertThat(review.selectedLines()).isEqualTo(proposed);
        review.press(KeyCode.C);
        Job confirmed = review.job();
        assertThat(Inventory.of(confirmed).counts().confirmed()).isEqualTo(proposed.size());
        assertThat(review.lines()).isEmpty();

        review.press(SHORTCUT, KeyCode.Z);
        assertThat(review.job()).isEqualTo(before);
        assertThat(review.selectedLines()).isEqualTo(proposed);
        review.changeFromOutside(Job::replacingTarget);
        review.press(SHORTCUT, SHIFT, KeyCode.Z);
        assertThat(review.job()).isEqualTo(confirmed.replacingTarget());

        review.changeFromOutside(job -> job.withDataInfo(job.dataInfo().subList(0, 1)));
        review.press(SHORTCUT, KeyCode.Z);
        assertThat(review.lines()).hasSize(4).allMatch(line -> line.startsWith("customer."));
        assertThat(review.row("customer", "email").decision()).isEqualTo(Decision.CONFIRMED);
    }

    @Test
    void aHeadingStandsForItsColumns() throws TimeoutException {
        openDiscovered("sheet.csv");
        review.press(KeyCode.G);
        review.press(KeyCode.LEFT);
        assertThat(review.lines()).hasSize(5).startsWith("[customer]", "[purchase]");

        review.press(DOWN);
        review.press(KeyCode.U);
        assertThat(review.undecided())
                .as("the table's three, and the key that they reference")
                .isEqualTo(4);
        review.press(SHIFT, KeyCode.N);
        assertThat(review.selectedLines()).containsExactly("customer.email");
    }

    @Test
    void showsValuesOnlyOnRequestAndOffersOnlyWhatFits() throws TimeoutException {
        openDiscovered("sheet.csv");
        review.search("customer.email");
        assertThat(review.text(".hyperlink")).isEqualTo("purchase.customer_email");
        assertThat(review.text(".label")).doesNotContain("real1@");

        review.press(KeyCode.V);
        review.awaitText(".sample-before", "real1@mail.com");
        assertThat(review.texts(".sample-after"))
                .hasSize(5)
                .allMatch(value -> value.contains("@") && !value.contains("real"));

        review.press(KeyCode.M);
        review.until(() -> review.shows("#inventory-algorithms"));
        assertThat(review.items("#inventory-algorithms", Object::toString))
                .contains("Email", "Scramble")
                .doesNotContain("FirstName", "Null");
        review.answer("iban");
        review.awaitText(".field-error", "is not an IBAN");
        assertThat(review.text(".sample-before")).contains("real1@mail.com");

        review.search("first_name");
        assertThat(review.text(".label")).doesNotContain("real1@").doesNotContain("James");
    }

    @Test
    void editsParametersInTheAlgorithmsOwnForm() throws TimeoutException {
        openDiscovered("sheet.csv");
        review.search("birth");
        review.press(KeyCode.P);
        review.until(() -> review.shows("#parameter-days"));
        review.type("many");
        review.press(ENTER);
        assertThat(review.text(".field-error")).contains("must be a whole number");

        review.press(SHORTCUT, KeyCode.A);
        review.type("1,000");
        review.press(ENTER);
        assertThat(Words.outcome(review.row("customer", "birth_date"))).startsWith("Confirmed · DateShift · days=1000");

        review.press(KeyCode.P);
        review.focus("#inventory-option-nonConformant");
        review.press(DOWN);
        review.press(KeyCode.TAB);
        review.press(KeyCode.SPACE);
        assertThat(Words.outcome(review.row("customer", "birth_date"))).contains("days=1000", "on_non_conformant=null");
    }

    @Test
    void asksForAListOrAFileWhereTheAlgorithmTakesOne() throws Exception {
        Path file = Files.writeString(folder.resolve("my towns.txt"), "Genf\nBern\n");
        openDiscovered("my towns.txt");
        review.search("first_name");
        review.press(KeyCode.M);
        review.answer("Lookup");
        review.search("first_name");
        review.until(() -> review.shows("#parameter-list"));
        review.press(KeyCode.P);
        review.press(KeyCode.TAB);
        review.press(KeyCode.TAB);
        review.press(KeyCode.SPACE);
        review.press(KeyCode.TAB);
        review.press(ENTER);
        assertThat(review.row("customer", "first_name").mask().parameters()).isEqualTo(Map.of("file", file.toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet.csv", "sheet.xlsx"})
    void importsASpreadsheetAfterShowingItsChanges(String name) throws TimeoutException {
        openDiscovered(name);
        Job before = review.job();
        List<String> order = review.lines();
        review.press(DOWN);
        review.press(KeyCode.K);
        review.answer("greetings");
        assertThat(review.lines()).isEqualTo(order);
        Job edited = review.job();
        review.press(SHORTCUT, KeyCode.E);
        review.awaitText("#inventory-status", "Exported to " + name);
        review.press(SHORTCUT, KeyCode.Z);

        review.press(SHORTCUT, KeyCode.I);
        review.awaitText("#inventory-import-changes .decision", "Kept · greetings");
        review.closeDialog(ESCAPE);
        assertThat(review.job()).isEqualTo(before);

        review.press(SHORTCUT, KeyCode.I);
        review.answer("");
        assertThat(review.job()).isEqualTo(edited);
        review.press(SHORTCUT, KeyCode.Z);
        assertThat(review.job()).isEqualTo(before);
    }

    @Test
    void aBadFileOrALostSourceLosesNothing() throws TimeoutException, IOException {
        openDiscovered("sheet.csv");
        Job before = review.job();
        Files.writeString(folder.resolve("sheet.csv"), "table,column,decision\ncustomer,email,maybe\n");
        review.press(SHORTCUT, KeyCode.I);
        review.awaitText(".notice-text", "\"maybe\"");

        Path away = Files.move(source(), folder.resolve("away.db"));
        review.press(KeyCode.F5);
        review.awaitText(".notice-title", "Discovery did not finish");
        assertThat(review.job()).isEqualTo(before);

        Files.move(away, source());
        review.click("#inventory-source-update");
        review.awaitText("#inventory-status", "The inventory matches the source.");
    }

    @Test
    void offersAnUpdateWhenTheSourceHasChanged() throws TimeoutException {
        Job saved = new SourceReader(maskwright.discovery())
                .discover(emptyJob(), new DiscoveryWatch())
                .job();
        PeopleJob.change(
                source(), "ALTER TABLE purchase DROP COLUMN quantity; ALTER TABLE purchase ADD COLUMN code TEXT");
        review = new ReviewDriver(maskwright, saved, folder);
        review.awaitText(".notice-text", "New columns: purchase.code. Removed columns: purchase.quantity. An update");
        assertThat(review.job()).isEqualTo(saved);

        review.click("#inventory-source-update");
        review.awaitDiscovery();
        review.click("#inventory-changed");
        assertThat(review.lines()).containsExactly("purchase.code");
    }

    @Test
    void aFirstDiscoveryCanBeCancelledAndKeepsTheTablesSettings() throws TimeoutException {
        TableEntry renamed = entry("customer", "client", TableEntry.Rows.ALL);
        TableEntry skipped = entry("purchase", "purchase", TableEntry.Rows.SKIP);
        Job chosen = emptyJob().withDataInfo(List.of(renamed, skipped));
        review = new ReviewDriver(maskwright, chosen, folder);
        review.discoverAndCancel();
        assertThat(review.job()).isEqualTo(chosen);

        review.click("#inventory-discover");
        review.awaitDiscovery();
        assertThat(review.job().dataInfo().stream().map(entry -> entry.withLines(List.of())))
                .containsExactly(renamed, skipped);
        assertThat(review.row("customer", "email").decision()).isEqualTo(Decision.PROPOSED);
    }

    private void openDiscovered(String chosenFile) throws TimeoutException {
        review = new ReviewDriver(maskwright, emptyJob(), folder.resolve(chosenFile));
        review.discover();
    }

    private Job emptyJob() {
        Job.Endpoints connector = new Job.Endpoints(Endpoint.of("jdbc:sqlite:" + source()), null);
        return maskwright
                .discovery()
                .discover("shop", connector, DiscoverySettings.DEFAULT, new DiscoveryWatch())
                .job()
                .withDataInfo(List.of());
    }

    private static TableEntry entry(String table, String target, TableEntry.Rows rows) {
        return new TableEntry(
                new TableEntry.Source(null, table, null, null),
                new TableEntry.Target(null, target, null),
                rows,
                List.of(),
                List.of());
    }

    private Path source() {
        return folder.resolve("shop.db");
    }
}
