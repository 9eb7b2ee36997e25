package io.maskwright.app.cli;

import io.maskwright.app.json.PreviewJson;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.plan.Preview;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "preview", description = "Shows a few rows before and after masking, and writes nothing.")
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class PreviewCommand implements Subcommand {
    private static final int MOST_ROWS = 1000;

    @Parameters(paramLabel = "JOB", description = "The job file, or a saved job's name.")
    Path file;

    @Option(names = "--table", paramLabel = "NAME", description = "One table. Default: every table that has masks.")
    @Nullable
    String table;

    @Option(names = "--rows", paramLabel = "N", description = "Rows of each table. Default: ${DEFAULT-VALUE}.")
    int rows = 3;

    @Override
    public int execute(Context context) {
        if (rows < 1 || rows > MOST_ROWS) {
            throw new UsageException("--rows takes a number from 1 to " + MOST_ROWS + ".");
        }
        Preview preview = context.maskwright().preview(JobFile.read(context.jobFile(file)), table, rows);
        return context.answer(() -> PreviewJson.of(preview), () -> PreviewText.of(preview));
    }
}
