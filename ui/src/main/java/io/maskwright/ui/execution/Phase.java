package io.maskwright.ui.execution;

/** Where the execution on the screen stands. */
public enum Phase {
    NONE,
    RUNNING,
    STOPPING,
    SUCCEEDED,
    CANCELLED,
    FAILED,
    REFUSED;

    public boolean busy() {
        return this == RUNNING || this == STOPPING;
    }
}
