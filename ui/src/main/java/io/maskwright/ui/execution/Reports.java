package io.maskwright.ui.execution;

import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;

/** Gives the user an execution's report. */
public record Reports(Services services) {
    private static final String FAILED = "execution.report.failed";

    /** Shows it in the browser. */
    public void open(long id) {
        services.attempt(FAILED, () -> services.maskwright().reportFile(id), services.files()::show);
    }

    void save(long id) {
        services.files()
                .save(Texts.get("execution.report.chooser"), "report-" + id + ".html")
                .ifPresent(file ->
                        services.attempt(FAILED, () -> services.maskwright().writeReport(id, file), written -> {}));
    }
}
