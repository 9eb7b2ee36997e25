package io.maskwright.app.cli;

/** A command, whose fields the parser has filled in. */
interface Subcommand {
    /** Returns the exit status. */
    int execute(Context context);
}
