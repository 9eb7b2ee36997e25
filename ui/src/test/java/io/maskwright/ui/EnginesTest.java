package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.JobEngine;
import io.maskwright.core.library.Engines;
import io.maskwright.core.testing.Workbench;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;

class EnginesTest extends WindowTestBase {
    @Test
    void enginesAreRegisteredTestedAndChosenInTheWizard() {
        Engines engines = maskwright.library().engines();
        launch(folder);
        startWizard();

        window.click("#engines-add");
        window.fill("#library-name", "a server");
        window.fill("#field-hostname", "https://localhost");
        window.click("#library-save");
        window.until(() -> window.text(".field-error").contains("such as engine-1:8443"));
        window.fill("#field-hostname", "localhost:8443");
        window.fill("#field-username", "3");
        window.fill("#field-password", "quillon-secret");
        assertThat(window.clippedTexts()).isEmpty();
        window.click("#library-save");
        window.awaitText("#engine-1", "a server");
        nextUntil("Mount");
        assertThat(window.isDisabled("#mount-none")).isTrue();
        window.click("#wizard-back");

        window.click("#engines-add");
        FxRobot robot = new FxRobot();
        robot.interact(() -> robot.lookup("#engines-kind")
                .queryAs(ComboBox.class)
                .getSelectionModel()
                .select(1));
        window.fill("#library-name", "cluster");
        window.fill("#field-master", "local[2]");
        window.click("#library-save");
        window.click("#engine-2-test");
        window.until(() -> window.text(".result").contains("scripts/add-spark"));
        nextUntil("Mount");
        assertThat(window.isDisabled("#mount-folder")).isTrue();

        assertThat(engines.inJob(engines.list()))
                .extracting(JobEngine::address)
                .containsExactly("https://localhost:8443", "local[2]");
        assertThat(Workbench.filesIn(maskwright.workspace().folder(), file -> true))
                .doesNotContain("quillon-secret");
    }
}
