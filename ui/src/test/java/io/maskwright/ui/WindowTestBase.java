package io.maskwright.ui;

import io.maskwright.core.execution.Maskwright;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Gives each test an empty workspace, and closes the windows that it opened. */
abstract class WindowTestBase {
    static final String FINISHED = "Finished";
    static final String FAILED = "This run did not finish";
    static final String REFUSED = "The job cannot run yet";

    @TempDir
    Path folder;

    Maskwright maskwright;
    WindowDriver window;

    @BeforeEach
    void openWorkspace() {
        maskwright = Maskwright.open(
                Map.of("MASKWRIGHT_HOME", folder.resolve("workspace").toString()));
    }

    @AfterEach
    void closeWorkspace() throws Throwable {
        FxToolkit.cleanupStages();
        maskwright.close();
        WaitForAsyncUtils.checkException();
    }

    /** The path is what the user picks in any file dialog. */
    void launch(Path chosen) {
        try {
            window = new WindowDriver(maskwright, chosen);
        } catch (TimeoutException noToolkit) {
            throw new IllegalStateException(noToolkit);
        }
    }

    /** Presses Next until the wizard shows this step. */
    void nextUntil(String title) {
        while (!window.text("#step-title").equals(title)) {
            String before = window.text("#step-title");
            window.click("#wizard-next");
            window.until(() -> !window.text("#step-title").equals(before));
        }
    }

    void startWizard() {
        window.click("#jobs-own");
        window.awaitText("#step-title", "Engines");
    }

    /** Pastes a URL into the source's or the target's form. */
    void connect(String role, String url) {
        window.fill("#" + role + " #connectors-url", url);
        window.awaitText("#" + role + " #connectors-url", "");
    }
}
