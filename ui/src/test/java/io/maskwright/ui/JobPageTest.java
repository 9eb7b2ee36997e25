package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.maskwright.core.inventory.Inventories;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.Restartability;
import io.maskwright.ui.editor.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JobPageTest extends WindowTestBase {
    private PeopleJob job;

    @BeforeEach
    void makeJob() {
        job = new PeopleJob(folder);
    }

    @Test
    void keepsWhatTheWindowDoesNotEdit() throws IOException {
        job.write(PeopleJob.SLOW, "\"after_sql\": [\"ANALYZE\"]");
        Job before = JobFile.read(job.file());
        launch(job.file());
        window.click("#jobs-have");
        for (Step step : Step.values()) {
            window.click("#tab-" + step.key());
        }
        window.click("#tab-restartability");
        window.click("#store-enabled");

        assertThat(save())
                .isEqualTo(before.withRestartability(new Restartability(false, null, null, "Restartability")));
        assertThat(Files.readString(job.file())).contains("\"source.db\"");
    }

    @Test
    void asksBeforeDroppingChanges() {
        launch(job.file());
        window.click("#jobs-have");
        window.fill("#editor-name", "renamed");
        window.click("#job-back");
        window.click("#answer-yes");

        window.until(() -> window.column("#jobs-table", 0).equals(List.of("people")));
        assertThat(JobFile.read(job.file()).name()).isEqualTo("people");
    }

    @Test
    void exportsAJobAndTakesItOffTheList() {
        Path copy = folder.resolve("for a colleague.json");
        maskwright.library().jobs().open(job.file());
        launch(copy);
        window.click("#jobs-export");
        window.click("#answer-no");
        window.click("#jobs-delete");
        window.click("#answer-yes");
        window.until(() -> window.shows("#jobs-own"));

        assertThat(JobFile.read(copy)).isEqualTo(JobFile.read(job.file()));
    }

    @Test
    void namesEveryFaultOfABrokenJobFile() {
        job.write("\"colour\": 1", "\"flavour\": 2");
        launch(job.file());
        window.click("#jobs-have");
        window.until(() -> window.shows(".told"));

        assertThat(window.text(".told")).contains("colour", "flavour");
    }

    @Test
    void anotherSourceIsDiscoveredBeforeTheSaveAndWithdrawsTheApproval() throws IOException {
        approve();
        Path other = Files.copy(job.source(), folder.resolve("other.db"));
        PeopleJob.change(other, "ALTER TABLE country ADD COLUMN email TEXT");
        launch(job.file());
        window.click("#jobs-have");

        window.click("#tab-connectors");
        connect("source", other.toString());
        window.click("#job-save");
        window.until(() -> window.column("#inventory-grid", 1).toString().contains("email"));
        assertThat(JobFile.read(job.file()).connector().source().jdbcUrl()).endsWith("source.db");
        Job saved = save();

        assertThat(saved.connector().source().jdbcUrl()).endsWith("other.db");
        assertThat(saved.approval()).isNull();
    }

    @Test
    void aTableThatIsTickedAgainAfterASaveHasItsDecisionsBack() {
        launch(job.file());
        window.click("#jobs-have");
        window.click("#tab-data_set");
        window.awaitText(".tables-summary", "2 of 2");
        window.fill("#editor-tables-search", "person");
        window.click("#editor-tables-clear");
        window.click("#tab-general");
        assertThat(save().dataInfo()).isEmpty();

        window.click("#tab-data_set");
        window.click("#editor-tables-all");
        window.click("#job-save");
        window.until(() -> window.column("#inventory-grid", 1).toString().contains("remark"));

        assertThat(Inventory.of(save()).rows(Decision.CONFIRMED))
                .extracting(row -> row.column().column(), row -> row.mask().dateFormat())
                .containsExactlyInAnyOrder(tuple("name", null), tuple("born", "yyyy-MM-dd"));
    }

    @Test
    void anInPlaceJobStaysWithoutATarget() throws IOException {
        job.write(PeopleJob.IN_PLACE);
        Files.writeString(
                job.file(), Files.readString(job.file()).replace(", \"target\": {\"jdbc_url\": \"target.db\"}", ""));
        Job before = JobFile.read(job.file());
        assertThat(before.connector().givenTarget()).isNull();
        launch(job.file());
        window.click("#jobs-have");

        window.fill("#editor-name", "renamed");
        window.click("#tab-connectors");
        window.awaitText("#target .hint", "none: the source is masked in place");

        assertThat(save()).isEqualTo(before.withName("renamed"));
    }

    private void approve() {
        JobDocument document = JobDocument.open(job.file());
        document.save(Inventories.signed(document.job(), "steward"));
    }

    private Job save() {
        window.until(() -> window.shows("#job-unsaved"));
        window.click("#job-save");
        window.until(() -> !window.shows("#job-unsaved"));
        return JobFile.read(job.file());
    }
}
