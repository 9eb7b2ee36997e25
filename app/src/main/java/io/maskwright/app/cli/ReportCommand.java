package io.maskwright.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Writes an execution's report, as one HTML file.")
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class ReportCommand implements Subcommand {
    record ReportJson(long executionId, String file) {}

    @Parameters(paramLabel = "ID", arity = "0..1", description = "The execution. Default: the latest.")
    @Nullable
    Long id;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The file to write.")
    Path file;

    @Override
    public int execute(Context context) {
        long execution = context.maskwright().writeReport(id, file);
        return context.answer(
                () -> new ReportJson(execution, file.toAbsolutePath().toString()),
                () -> "Wrote the report of execution " + execution + " to " + file + ".");
    }
}
