package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.demo.Demo;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Request;
import io.maskwright.core.workspace.Status;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.sample.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class WindowTest extends WindowTestBase {
    private static final String OCCUPIED =
            "CREATE TABLE country (code TEXT PRIMARY KEY); INSERT INTO country VALUES ('XX')";

    private PeopleJob job;

    @BeforeEach
    void open() {
        job = new PeopleJob(folder);
        launch(job.file());
    }

    @Test
    void runsTheSampleToItsEnd() {
        assertThat(window.clippedTexts()).isEmpty();

        window.click("#jobs-sample");
        window.awaitNotice(FINISHED);

        assertThat(window.column(0)).contains("customers", "orders");
        assertThat(window.column(1)).containsOnly("✓ Done");
        assertThat(window.text(".post-load")).containsPattern("Indexes (\\d+) of \\1");
        assertThat(window.shows("#execution-restart")).isFalse();
        assertThat(window.clippedTexts()).isEmpty();
        Path copy = Sample.folder(maskwright).resolve(Demo.TARGET);
        assertThat(window.column(5).get(window.column(0).indexOf("customers")))
                .isEqualTo(Texts.number(PeopleJob.count(copy, "customers")));
    }

    @Test
    void explainsAFailureAndRestartsOnceItIsCorrected() {
        job.spoilLateRow();
        runJob();
        window.awaitNotice(FAILED);

        assertThat(window.text(".notice-text")).contains("person", "born").doesNotContain(PeopleJob.BAD_VALUE);
        assertThat(window.column(1)).containsExactly("✕ Failed", "✓ Done");
        assertThat(window.clippedTexts()).isEmpty();
        window.click("#notice-copy");
        assertThat(window.clipboard()).contains("Execution 1", "FAILED", "born").doesNotContain(PeopleJob.BAD_VALUE);

        job.mendLateRow();
        window.click("#execution-restart");
        window.awaitNotice(FINISHED);

        PeopleJob.assertMaskedCopy(job.target());
        assertThat(maskwright.executions().get(1).attempts()).hasSize(2);
    }

    @Test
    void showsTheVerificationAndOpensTheReport() throws IOException {
        job.write("\"verify\": true");
        runJob();
        window.awaitNotice(FINISHED);
        window.click("#verification-tab");
        window.awaitText("#verification-headline", "Verification passed: 20,002 rows");

        PeopleJob.change(job.target(), "UPDATE person SET name = 'Realname5' WHERE id = 5");
        window.click("#execution-verify");

        window.awaitNotice("The target has failed its verification");
        assertThat(window.text(".finding")).startsWith("person.name: 1 row holds its source value");
        assertThat(window.clippedTexts()).isEmpty();
        window.click("#execution-report .label");
        window.until(() -> Files.exists(folder.resolve("shown.html")));
        assertThat(Files.readString(folder.resolve("shown.html"))).contains("person.name");
    }

    @Test
    void cancelsARunAndRestartsIt() {
        startSlowRun();

        window.click("#execution-cancel");
        window.awaitNotice("Cancelled");
        assertThat(maskwright.executions().get(1).status()).isEqualTo(Status.CANCELLED);

        job.write();
        window.click("#execution-restart");
        window.awaitNotice(FINISHED);
        PeopleJob.assertMaskedCopy(job.target());
    }

    @Test
    void keepsRestartOnOfferAfterARefusedRestart() throws IOException {
        job.spoilLateRow();
        runJob();
        window.awaitNotice(FAILED);

        Files.writeString(job.file(), "{");
        window.click("#execution-restart");
        window.awaitNotice(REFUSED);

        job.write();
        job.mendLateRow();
        window.click("#execution-restart");
        window.awaitNotice(FINISHED);
    }

    @Test
    void offersAtLaunchAnExecutionWhoseProcessIsGone() throws TimeoutException {
        FxToolkit.cleanupStages();
        // Letting go of an execution without finishing it leaves what a killed process leaves.
        maskwright
                .executions()
                .begin(
                        "0123456789abcdef",
                        new Request(JobFile.read(job.file()), job.file().toString(), RunOptions.DEFAULT))
                .close();

        launch(job.file());
        window.click("#jobs-restart");
        window.awaitNotice(FINISHED);

        PeopleJob.assertMaskedCopy(job.target());
    }

    @Test
    void replacesRowsOnlyOnceTheTargetsNameIsTyped() {
        PeopleJob.change(job.target(), OCCUPIED);
        runJob();
        window.awaitNotice(REFUSED);
        assertThat(window.text(".notice-text")).contains("Replace them").doesNotContain("--");

        window.click("#execution-remedy-replace");
        window.type("target");
        assertThat(window.isDisabled("#answer-yes")).isTrue();
        window.type(".db");
        job.write("\"verify\": true");
        window.click("#answer-yes");

        window.awaitNotice(FINISHED);
        assertThat(maskwright.executions().request(1).job().verify())
                .as("the edit made since the refusal")
                .isTrue();

        PeopleJob.assertMaskedCopy(job.target());
    }

    @Test
    void doesNotPassConsentOnToAnotherTarget() {
        Path other = folder.resolve("other.db");
        Stream.of(job.target(), other).forEach(target -> PeopleJob.change(target, OCCUPIED));
        runJob();

        window.click("#execution-remedy-replace");
        window.fill("#typed-name", "target.db");
        job.writeInto(other);
        window.click("#answer-yes");

        window.until(() -> window.text(".notice-text").contains("now has another name or target"));
        assertThat(Stream.of(job.target(), other))
                .allMatch(target -> PeopleJob.count(target, "country WHERE code = 'XX'") == 1);
    }

    @Test
    void asksEvenIfTheJobFileAllowsMaskingInPlace() {
        job.writeInto(job.source(), PeopleJob.IN_PLACE);

        runJob();
        window.click("#answer-no");

        assertThat(window.shows("#job-run")).isTrue();
        assertThat(maskwright.executions().list()).isEmpty();
    }

    @Test
    void offersToMaskInPlaceWhereTheTargetIsTheSource() {
        job.writeInto(job.source());
        runJob();
        window.awaitNotice(REFUSED);
        assertThat(window.shows("#execution-remedy-replace")).isFalse();

        window.click("#execution-remedy-in_place");
        window.type("source.db");
        window.click("#answer-yes");
        window.awaitNotice(FINISHED);

        PeopleJob.assertMaskedCopy(job.source());
    }

    @Test
    void asksBeforeClosingDuringARun() {
        startSlowRun();

        window.askToClose();
        window.click("#answer-no");
        assertThat(window.isOpen()).isTrue();
        assertThat(maskwright.executions().get(1).status()).isEqualTo(Status.RUNNING);

        window.askToClose();
        window.click("#answer-yes");
        window.until(() -> !window.isOpen());
        assertThat(maskwright.executions().get(1).status()).isEqualTo(Status.CANCELLED);
    }

    @Test
    void startsOverOnRequest() {
        job.spoilLateRow();
        runJob();
        window.awaitNotice(FAILED);
        job.mendLateRow();

        window.click("#execution-restartWith");
        window.until(() -> window.text("#kept").startsWith("Kept, unless the source has changed"));
        window.click("#mode-clean");
        window.awaitText("#kept", "Nothing is kept");
        window.click("#answer-yes");
        window.awaitNotice(FINISHED);

        PeopleJob.assertMaskedCopy(job.target());
        assertThat(maskwright.executions().list())
                .extracting(Execution::status)
                .containsExactly(Status.SUCCEEDED, Status.FAILED);
    }

    @Test
    void followsCancelsAndCleansARunThatItDidNotStart() {
        job.write(PeopleJob.SLOW);
        CompletableFuture<Execution> elsewhere = CompletableFuture.supplyAsync(
                () -> maskwright.run(job.file(), RunOptions.DEFAULT).execute(message -> {}));
        window.click("#sidebar-executions");
        window.click("#history-open");
        window.awaitCopying();

        window.click("#execution-cancel");
        window.awaitNotice("Cancelled");
        assertThat(elsewhere.join().status()).isEqualTo(Status.CANCELLED);
        window.click("#log-tab");
        window.until(() -> window.text("#log").contains("Cancelled"));

        window.click("#execution-clean");
        window.click("#answer-yes");
        window.until(() -> !window.shows("#execution-restart"));
        assertThat(PeopleJob.count(job.target(), "country")).isZero();
    }

    @Test
    void runsTwoJobsAtOnce() {
        startSlowRun();
        window.click("#sidebar-jobs");
        window.choose("Try the sample database");
        window.awaitNotice(FINISHED);

        assertThat(window.text(".running")).isEqualTo("1 running");
        window.click("#execution-back");
        window.until(() -> window.column("#history-table", 3).equals(List.of("SUCCEEDED", "RUNNING")));
        window.askToClose();
        window.click("#answer-yes");
        window.until(() -> !window.isOpen());
    }

    private void runJob() {
        window.click("#jobs-have");
        window.click("#job-run");
    }

    private void startSlowRun() {
        job.write(PeopleJob.SLOW);
        runJob();
        window.awaitCopying();
    }
}
