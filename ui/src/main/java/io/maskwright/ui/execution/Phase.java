package io.maskwright.ui.execution;

import io.maskwright.core.workspace.Status;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import javafx.scene.control.Label;

/** Where the execution on the screen stands. */
public enum Phase {
    RUNNING(Tone.ACCENT),
    STOPPING(Tone.WARNING),
    SUCCEEDED(Tone.SUCCESS),
    CANCELLED(Tone.WARNING),
    FAILED(Tone.DANGER),
    REFUSED(Tone.WARNING);

    private final Tone tone;

    Phase(Tone tone) {
        this.tone = tone;
    }

    public static Phase of(Status status) {
        return switch (status) {
            case PENDING, RUNNING -> RUNNING;
            case CANCEL_INITIATED -> STOPPING;
            case CANCELLED -> CANCELLED;
            case FAILED -> FAILED;
            case SUCCEEDED -> SUCCEEDED;
        };
    }

    public boolean busy() {
        return this == RUNNING || this == STOPPING;
    }

    public Label pill() {
        return tone.pill(Texts.of("execution.phase", this));
    }

    Tone tone() {
        return tone;
    }
}
