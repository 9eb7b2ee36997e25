package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.demo.Demo;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Request;
import io.maskwright.core.workspace.Status;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.sample.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class WindowTest {
    private static final String FINISHED = "Finished";
    private static final String FAILED = "This run did not finish";
    private static final String REFUSED = "The job cannot run yet";

    private PeopleJob job;
    private Maskwright maskwright;
    private WindowDriver window;

    @BeforeEach
    void open(@TempDir Path folder) throws TimeoutException {
        job = new PeopleJob(folder);
        maskwright = Maskwright.open(
                Map.of("MASKWRIGHT_HOME", folder.resolve("workspace").toString()));
        window = new WindowDriver(maskwright, job.file());
    }

    @AfterEach
    void close() throws Throwable {
        FxToolkit.cleanupStages();
        maskwright.close();
        WaitForAsyncUtils.checkException();
    }

    @Test
    void runsTheSampleToItsEnd() {
        assertThat(window.clippedTexts()).isEmpty();

        window.click("#home-sample");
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
        window.click("#home-open");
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
    void cancelsARunAndRestartsIt() {
        startSlowRun();
        assertThat(window.isDisabled("#home-open")).isTrue();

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
        window.click("#home-open");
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

        window = new WindowDriver(maskwright, job.file());
        window.awaitNotice(FAILED);
        window.click("#execution-restart");
        window.awaitNotice(FINISHED);

        PeopleJob.assertMaskedCopy(job.target());
    }

    @Test
    void replacesRowsOnlyOnceTheTargetsNameIsTyped() {
        PeopleJob.change(
                job.target(), "CREATE TABLE country (code TEXT PRIMARY KEY); INSERT INTO country VALUES ('XX')");
        window.click("#home-open");
        window.awaitNotice(REFUSED);

        window.click("#home-replace");
        window.type("target");
        assertThat(window.isDisabled("#answer-yes")).isTrue();
        window.type(".db");
        window.click("#answer-yes");
        window.awaitNotice(FINISHED);

        PeopleJob.assertMaskedCopy(job.target());
    }

    @Test
    void asksEvenIfTheJobFileAllowsMaskingInPlace() {
        job.writeInto(job.source(), PeopleJob.IN_PLACE);

        window.click("#home-open");
        window.click("#answer-no");

        assertThat(window.shows("#home-sample")).isTrue();
        assertThat(maskwright.executions().list()).isEmpty();
    }

    @Test
    void offersToMaskInPlaceWhereTheTargetIsTheSource() {
        job.writeInto(job.source());
        window.click("#home-open");
        window.awaitNotice(REFUSED);
        assertThat(window.shows("#home-replace")).isFalse();

        window.click("#home-inPlace");
        window.type("source.db");
        window.click("#answer-yes");
        window.awaitNotice(FINISHED);

        PeopleJob.assertMaskedCopy(job.source());
    }

    @Test
    void namesEveryFaultOfABrokenJobFile() {
        job.write("\"colour\": 1", "\"flavour\": 2");

        window.click("#home-open");
        window.awaitNotice(REFUSED);

        assertThat(window.text(".notice-text")).contains("colour", "flavour");
        assertThat(window.shows("#execution-restart")).isFalse();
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

    private void startSlowRun() {
        job.write(PeopleJob.SLOW);
        window.click("#home-open");
        window.awaitCopying();
    }
}
