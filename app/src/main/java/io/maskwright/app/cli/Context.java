package io.maskwright.app.cli;

import io.maskwright.app.terminal.Output;
import io.maskwright.app.terminal.SecretInput;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.library.Library;
import java.nio.file.Path;
import java.util.function.Supplier;

/** What a command works with. */
record Context(Maskwright maskwright, SecretInput input, Output output, Foreground foreground) {
    Library library() {
        return maskwright.library();
    }

    /** A JOB argument is a path, or the name of a saved job. */
    Path jobFile(Path argument) {
        return library().jobs().locate(argument);
    }

    /** Prints the result of a command that has done its work, and returns the exit status for that. */
    int answer(Supplier<?> document, Supplier<String> text) {
        output.result(document, text);
        return ExitStatus.DONE;
    }
}
