package io.maskwright.app.cli;

import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.UsageException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words the parser's errors. Its own messages repeat arguments, and an argument may be a URL with a password. */
final class UsageErrors {
    private static final Pattern MAY_HOLD_SECRET = Pattern.compile("[:@=]");
    private static final Pattern OPTION_NAME = Pattern.compile("^--[\\w-]+=");

    private UsageErrors() {}

    static UsageException translate(ParameterException error, String[] arguments) {
        String message =
                error instanceof UnmatchedArgumentException unmatched ? unmatched(unmatched) : error.getMessage() + ".";
        List<String> longestFirst = Arrays.stream(arguments)
                .map(argument -> OPTION_NAME.matcher(argument).replaceFirst(""))
                .filter(MAY_HOLD_SECRET.asPredicate())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        for (String secret : longestFirst) {
            message = message.replace(secret, "…");
        }
        return new UsageException(
                message + "\nSee: " + error.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    }

    /** Names only the first, since what follows an unknown option may be its secret value. */
    private static String unmatched(UnmatchedArgumentException error) {
        CommandLine command = error.getCommandLine();
        String first = error.getUnmatched().stream().findFirst().orElse("");
        if (first.startsWith("-")) {
            String name =
                    first.startsWith("--") ? first.split("=", 2)[0] : first.substring(0, Math.min(2, first.length()));
            return "There is no option " + name + "."
                    + NearMatch.hint(
                            name,
                            command.getCommandSpec().optionsMap().keySet().stream()
                                    .filter(known -> known.startsWith("--"))
                                    .toList());
        }
        return command.getParent() == null
                ? "There is no command \"" + first + "\"."
                        + NearMatch.hint(first, command.getSubcommands().keySet())
                : "There are more arguments than " + command.getCommandName() + " takes.";
    }
}
