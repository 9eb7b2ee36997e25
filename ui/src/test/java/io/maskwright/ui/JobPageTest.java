package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.Job;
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
        window.until(() -> window.shows("#job-unsaved"));
        window.click("#job-save");
        window.until(() -> !window.shows("#job-unsaved"));

        assertThat(JobFile.read(job.file()))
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
}
