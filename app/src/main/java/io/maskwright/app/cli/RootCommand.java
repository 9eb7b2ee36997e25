package io.maskwright.app.cli;

import io.maskwright.ui.Workbench;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command has. With no command after it, it opens the window. */
@Command(
        name = "maskwright",
        description = {"Makes a masked copy of a production database.", "With no command, opens the window.", ""},
        synopsisSubcommandLabel = "[COMMAND]",
        commandListHeading = "%nCommands:%n",
        footer = {
            "",
            "Exit status: 0 done, 1 failed or cancelled, 2 wrong usage, 3 refused.",
            "New here? Try: maskwright demo"
        })
final class RootCommand implements Subcommand {
    static final String JSON = "--json";

    @Option(
            names = JSON,
            arity = "0",
            scope = ScopeType.INHERIT,
            description = "Prints the result as one JSON document.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    static boolean hasDisplay(Map<String, String> environment) {
        return !System.getProperty("os.name").equals("Linux")
                || !environment.getOrDefault("DISPLAY", "").isEmpty();
    }

    @Override
    public int execute(Context context) {
        Workbench.open(context.maskwright());
        return ExitStatus.DONE;
    }
}
