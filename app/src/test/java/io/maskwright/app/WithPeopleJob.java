package io.maskwright.app;

import io.maskwright.ui.PeopleJob;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a job and a workspace of its own. */
public abstract class WithPeopleJob {
    protected Path folder;
    protected Path workspace;
    protected PeopleJob job;

    @BeforeEach
    void makeJob(@TempDir Path temporary) {
        folder = temporary;
        workspace = folder.resolve("workspace");
        job = new PeopleJob(folder);
    }

    protected Answer maskwright(Object... arguments) {
        return Answer.of(workspace, arguments);
    }
}
