package io.maskwright.ui.sample;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.RunOptions;
import java.nio.file.Path;
import java.util.List;

/** How the window and the command line both run the sample database's job. */
public final class Sample {
    /** The sample is made anew each time, so there is nothing to continue. */
    public static final RunOptions OPTIONS = new RunOptions(null, false, false, RunOptions.Mode.CLEAN, List.of());

    private Sample() {}

    public static Path folder(Maskwright maskwright) {
        return maskwright.workspace().folder().resolve("demo");
    }
}
