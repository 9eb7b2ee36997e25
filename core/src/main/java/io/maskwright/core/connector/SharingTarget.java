package io.maskwright.core.connector;

/** A target that several computers can load at once. All its tables have transactions. */
public interface SharingTarget extends Target {
    /** Takes a share in another process's {@link #hold}, so that no later run starts while this one is still writing. */
    void joinRun();
}
