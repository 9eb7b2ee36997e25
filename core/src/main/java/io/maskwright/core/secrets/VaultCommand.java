package io.maskwright.core.secrets;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.problem.UsageException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A program that prints a secret.
 *
 * @param arguments the program first; {@code {name}} stands for the secret's name
 */
public record VaultCommand(List<String> arguments, int timeLimitSeconds) {
    public static final String PLACEHOLDER = "{name}";
    public static final int DEFAULT_SECONDS = 30;
    public static final int MOST_SECONDS = 600;

    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"'])++");

    public VaultCommand {
        arguments = List.copyOf(arguments);
        if (arguments.stream().skip(1).noneMatch(argument -> argument.contains(PLACEHOLDER))) {
            throw new UsageException(
                    "Give the program and its arguments, with " + PLACEHOLDER + " where the secret's name belongs.");
        }
        if (timeLimitSeconds < 1 || timeLimitSeconds > MOST_SECONDS) {
            throw new UsageException("The time limit must be from 1 to " + MOST_SECONDS + " seconds.");
        }
    }

    /** Splits a line at spaces, except between quotes. No other character is special. */
    public static VaultCommand parse(String line, int timeLimitSeconds) {
        if (!WORD.matcher(line).replaceAll("").isBlank()) {
            throw new UsageException("A quote in the command is not closed. Close it.");
        }
        return new VaultCommand(
                WORD.matcher(line)
                        .results()
                        .map(MatchResult::group)
                        .map(word -> QUOTED.matcher(word).replaceAll("$1$2"))
                        .toList(),
                timeLimitSeconds);
    }

    /** The line that {@link #parse} reads back as this command. */
    public String line() {
        return arguments.stream()
                .map(word -> word.matches("[^\\s\"']+") ? word : '"' + word.replace("\"", "\"'\"'\"") + '"')
                .collect(joining(" "));
    }

    List<String> argumentsFor(String name) {
        SecretNames.checked(name);
        return arguments.stream().map(word -> word.replace(PLACEHOLDER, name)).toList();
    }
}
