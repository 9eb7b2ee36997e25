package io.maskwright.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What stands before a command's name, and the options that every command has. */
@Command(
        name = "maskwright",
        description = {"Makes a masked copy of a production database.", "With no command, opens the window.", ""},
        synopsisSubcommandLabel = "[COMMAND]",
        commandListHeading = "%nCommands:%n",
        footer = {"", "Exit status: 0 done, 1 failed or cancelled, 2 wrong usage, 3 refused.", "New here? Try: maskwright demo"})
final class RootCommand {
    static final String JSON = "--json";

    @Option(names = JSON, arity = "0", scope = ScopeType.INHERIT, description = "Prints the result as one JSON document.")
    boolean json;

    @Option(names = {"-h", "--help"}, usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this help.")
    boolean help;

    @Option(names = {"-V", "--version"}, versionHelp = true, description = "Shows the version.")
    boolean version;
}
