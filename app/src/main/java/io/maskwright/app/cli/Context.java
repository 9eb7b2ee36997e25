package io.maskwright.app.cli;

import io.maskwright.app.terminal.Output;
import io.maskwright.core.execution.Maskwright;

/** What a command works with. */
record Context(Maskwright maskwright, Output output, Foreground foreground) {}
