package io.maskwright.app.cli;

import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.RunOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The job file and the choices that {@code check} and {@code run} share. */
@SuppressWarnings("NullAway.Init") // The parser sets what is required.
final class JobArguments {
    @Parameters(paramLabel = "JOB", description = "The job file, or a saved job's name.")
    Path file;

    @Option(
            names = "--target",
            paramLabel = "T",
            description = "Another target: a JDBC URL, a postgresql:// URL or a SQLite file.")
    @Nullable
    String target;

    @Mixin
    WriteOptions write = new WriteOptions();

    @Option(
            names = "--recreate",
            description = "With --replace: rebuilds the tables whose columns differ from the source's.")
    boolean recreate;

    @Option(
            names = "--mode",
            paramLabel = "clean|continue|off",
            converter = ModeConverter.class,
            description = {
                "clean: starts over.",
                "continue: does nothing if the last run succeeded.",
                "off: starts over and keeps no restart points."
            })
    RunOptions.Mode mode = RunOptions.Mode.AUTO;

    RunOptions options(List<String> redo) {
        return new RunOptions(
                target == null ? null : DatabaseUrls.toJdbc(target, Path.of("")),
                write.replace,
                write.inPlace,
                mode,
                redo,
                recreate);
    }

    static final class ModeConverter implements CommandLine.ITypeConverter<RunOptions.Mode> {
        @Override
        public RunOptions.Mode convert(String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "clean" -> RunOptions.Mode.CLEAN;
                case "continue" -> RunOptions.Mode.CONTINUE;
                case "off" -> RunOptions.Mode.OFF;
                default -> throw new CommandLine.TypeConversionException("choose clean, continue or off");
            };
        }
    }
}
