package io.maskwright.app.cli;

import io.maskwright.app.json.FailureJson;
import io.maskwright.app.terminal.Output;
import io.maskwright.app.terminal.SecretInput;
import io.maskwright.core.execution.Maskwright;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;

/** Parses one command line, runs its command, and turns any failure into a message and an exit status. */
public final class Cli {
    private static final List<Class<? extends Subcommand>> SUBCOMMANDS = List.of(
            DemoCommand.class,
            MaskCommand.class,
            DiscoverCommand.class,
            InventoryCommand.class,
            ApproveCommand.class,
            CheckCommand.class,
            PreviewCommand.class,
            RunCommand.class,
            RestartCommand.class,
            ExecutionsCommand.class,
            LogsCommand.class,
            CancelCommand.class,
            CleanCommand.class,
            VerifyCommand.class,
            ReportCommand.class,
            AuditCommand.class,
            AlgorithmsCommand.class,
            DomainsCommand.class,
            KeyCommand.class,
            SecretCommand.class,
            ServeCommand.class,
            ApiKeyCommand.class,
            CompletionCommand.class);

    private final Map<String, String> environment;
    private final SecretInput input;
    private final Output output;
    private final Foreground foreground;

    public Cli(Map<String, String> environment, Output output) {
        this(environment, SecretInput.ofProcess(), output);
    }

    public Cli(Map<String, String> environment, SecretInput input, Output output) {
        this.environment = environment;
        this.input = input;
        this.output = output;
        this.foreground = new Foreground(output);
    }

    /** Decided before parsing, so that a line which does not parse is answered in JSON too. */
    public static boolean asksForJson(String... arguments) {
        return Arrays.stream(arguments)
                .takeWhile(argument -> !argument.equals("--"))
                .anyMatch(RootCommand.JSON::equals);
    }

    /** Returns the exit status. */
    public int execute(String... arguments) {
        try {
            List<CommandLine> parsed = parser(arguments).parseArgs(arguments).asCommandLineList();
            CommandLine last = parsed.get(parsed.size() - 1);
            if (parsed.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
                return About.version(output);
            }
            boolean hasNoWindow =
                    last.getParent() == null && (arguments.length > 0 || !RootCommand.hasDisplay(environment));
            if (hasNoWindow || parsed.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
                return About.help(last, output);
            }
            try (Maskwright maskwright = Maskwright.open(environment)) {
                return last.<Subcommand>getCommand().execute(new Context(maskwright, input, output, foreground));
            }
        } catch (ParameterException wrong) {
            return report(UsageErrors.translate(wrong, arguments));
        } catch (RuntimeException | Error failure) {
            return report(failure);
        }
    }

    /** Cancels the run in progress, from any thread. Returns whether there is one, whose end is then worth waiting for. */
    public boolean cancelRun() {
        return foreground.cancel();
    }

    /** Says what went wrong, and returns the exit status for it. */
    public int report(Throwable failure) {
        FailureJson document = FailureJson.of(failure);
        output.message(document.findings() == null ? document.error() : FindingsText.refusal(document.findings()));
        output.document(() -> document);
        return switch (document.status()) {
            case FAILED, CANCELLED -> ExitStatus.FAILED;
            case WRONG_USAGE -> ExitStatus.WRONG_USAGE;
            case REFUSED -> ExitStatus.REFUSED;
        };
    }

    /** Models only the command that is named, since each model costs start-up time. */
    static CommandLine parser(String... arguments) {
        String first = Arrays.stream(arguments)
                .filter(argument -> !argument.equals(RootCommand.JSON))
                .findFirst()
                .orElse("");
        List<Class<? extends Subcommand>> named = SUBCOMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equals(first))
                .toList();
        CommandLine parser = new CommandLine(new RootCommand());
        (named.isEmpty() ? SUBCOMMANDS : named).forEach(parser::addSubcommand);
        return parser.setExpandAtFiles(false);
    }
}
