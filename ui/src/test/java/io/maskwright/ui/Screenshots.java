package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import io.maskwright.core.testing.Programs;
import io.maskwright.ui.editor.Step;
import io.maskwright.ui.kit.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** No test: scripts/screenshots runs these tours in a real window, and takes pictures on the way. */
class Screenshots extends WindowTestBase {
    private static final String LONG = "customer_relationship_management_production_replica_emea";
    private static final long MILLIS_TO_PAINT = 600;
    private static final long SECONDS_OF_CHART = 10;

    private boolean bothThemes;

    @Test
    void firstJob() throws Exception {
        tour(Crm.source("crm", 250_000), Crm.empty("crm_test"), 50_000);
        try (Stream<Path> pictures = Files.list(pictures())) {
            assertThat(pictures).isNotEmpty();
        }
    }

    @Test
    void everyScreen() throws Exception {
        bothThemes = true;
        PostgresDatabaseUnderTest source = Crm.source(LONG, 20_000).load("""
                SELECT format('CREATE TABLE historical_customer_correspondence_archive_by_region_%s AS SELECT 1 AS id, %L::text AS email', n, 'a@real.test')
                FROM generate_series(100, 595) n \\gexec
                """);
        tour(
                source,
                Crm.empty(LONG + "_copy")
                        .load(
                                "CREATE TABLE product (id int PRIMARY KEY, sku text, price numeric); INSERT INTO product VALUES (900, 'old', 1)"),
                2_000);
        window.click("#sidebar-jobs");
        shoot("jobs");
        window.click("#jobs-open");
        shoot("job-general");
        for (Step step : Step.values()) {
            window.click("#tab-" + step.key());
            shoot("job-" + step.key());
        }
        window.click("#sidebar-executions");
        shoot("history");
        assertThat(window.column("#history-table", 0)).containsExactly("1");
    }

    private void tour(PostgresDatabaseUnderTest source, PostgresDatabaseUnderTest target, long rowsPerSecond)
            throws Exception {
        launch(folder);
        window.fillDisplay();
        window.until(() -> window.shows("#jobs-own"));
        shoot("welcome");
        startWizard();
        extra("engines");
        nextUntil("Mount");
        extra("mount");
        nextUntil("Connectors");
        connect("source", source.url());
        connect("target", target.url());
        shoot("connectors");
        nextUntil("Data set");
        window.until(() -> !window.isDisabled("#wizard-next"));
        shoot("data-set");
        window.click("#data-set-subset");
        window.awaitText(".subset-summary", "No subset");
        extra("subset");
        nextUntil("Inventory");
        window.until(() -> !window.isDisabled("#wizard-next"));
        window.click("first_name");
        shoot("inventory");
        nextUntil("Restartability");
        extra("restartability");
        nextUntil("Review");
        window.fill("#editor-review-approver", "steward");
        shoot("review");
        window.click("#editor-review-approve");
        window.until(() -> window.text("#verdict").startsWith("All"));
        extra("review-approved");
        window.click("#wizard-save");
        window.until(() -> window.shows("#jobs-run"));
        slowDown(rowsPerSecond);
        run(target);
    }

    private void run(PostgresDatabaseUnderTest target) throws Exception {
        window.click("#jobs-run");
        if (bothThemes) {
            window.awaitNotice(REFUSED);
            shoot("refused");
            window.click("#execution-remedy-replace");
            window.fill("#typed-name", target.name());
            shoot("consent");
            window.click("#answer-yes");
        }
        window.until(() -> window.shows("#throughput"));
        TimeUnit.SECONDS.sleep(SECONDS_OF_CHART);
        shoot("running");
        window.click("#execution-cancel");
        window.awaitNotice("Cancelled");
        extra("cancelled");
        window.click("#execution-restartWith");
        shoot("restart");
        slowDown(Integer.MAX_VALUE);
        window.click("#answer-yes");
        window.awaitNotice(FINISHED);
        extra("finished");
        window.click("#verification-tab");
        window.awaitText("#verification-headline", "Verification");
        extra("verification");
    }

    /** So that the run is still going on when its picture is taken. */
    private void slowDown(long rowsPerSecond) throws IOException {
        Path file = maskwright.library().jobs().list().get(0).file();
        ObjectMapper json = new ObjectMapper();
        ObjectNode job = (ObjectNode) json.readTree(file.toFile());
        job.putObject("source_configs").put("max_rows_per_second", rowsPerSecond);
        json.writeValue(file.toFile(), job);
    }

    private void extra(String name) throws Exception {
        if (bothThemes) {
            shoot(name);
        }
    }

    private void shoot(String name) throws Exception {
        capture(name);
        if (bothThemes) {
            window.use(Theme.DARK);
            capture(name + "-dark");
            window.use(Theme.LIGHT);
        }
    }

    private void capture(String name) throws Exception {
        window.restPointer();
        Thread.sleep(MILLIS_TO_PAINT);
        WaitForAsyncUtils.waitForFxEvents();
        Programs.run(
                "",
                List.of(
                        "import",
                        "-silent",
                        "-window",
                        "root",
                        pictures().resolve(name + ".png").toString()));
    }

    private static Path pictures() {
        return Path.of(System.getProperty("screenshots"));
    }
}
