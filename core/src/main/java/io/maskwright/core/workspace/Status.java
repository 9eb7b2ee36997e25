package io.maskwright.core.workspace;

/** The state of an execution, or of a part of one. Only parts are ever pending. */
public enum Status {
    PENDING,
    RUNNING,
    CANCEL_INITIATED,
    CANCELLED,
    FAILED,
    SUCCEEDED
}
