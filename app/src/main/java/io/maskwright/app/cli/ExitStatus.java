package io.maskwright.app.cli;

/** The process's exit statuses, which scripts rely on. */
final class ExitStatus {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int WRONG_USAGE = 2;
    static final int REFUSED = 3;

    private ExitStatus() {}
}
