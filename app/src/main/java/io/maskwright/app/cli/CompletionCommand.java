package io.maskwright.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a completion script for bash and zsh.",
        footer = {"", "To use it in this shell: source <(maskwright completion)"})
final class CompletionCommand implements Subcommand {
    record CompletionJson(String script) {}

    @Override
    public int execute(Context context) {
        CommandLine everyCommand = Cli.parser();
        // The terminal's filter would escape a tab.
        String script =
                AutoComplete.bash(everyCommand.getCommandName(), everyCommand).replace('\t', ' ');
        return context.answer(() -> new CompletionJson(script), () -> script);
    }
}
