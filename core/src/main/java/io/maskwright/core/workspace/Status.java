package io.maskwright.core.workspace;

/** The state of an execution, or of a part of one. Only parts are ever pending. */
public enum Status {
    PENDING,
    RUNNING,
    CANCEL_INITIATED,
    CANCELLED,
    FAILED,
    SUCCEEDED;

    /** Whether work is going on. */
    public boolean active() {
        return this == RUNNING || this == CANCEL_INITIATED;
    }

    /** Whether work stopped before it was done. */
    public boolean unfinished() {
        return this == FAILED || this == CANCELLED;
    }
}
