package io.maskwright.core.remote;

import io.maskwright.core.job.JobEngine;
import io.maskwright.core.problem.MaskwrightException;

/** An engine could not do what another one may. */
public final class EngineFailure extends MaskwrightException {
    private final boolean misconfigured;

    EngineFailure(JobEngine.Remote engine, boolean misconfigured, String what) {
        super("T" + engine.label().substring(1) + " " + what);
        this.misconfigured = misconfigured;
    }

    /** Whether someone must correct a setting, as opposed to waiting for the engine. */
    public boolean misconfigured() {
        return misconfigured;
    }
}
