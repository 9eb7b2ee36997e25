package io.maskwright.core.problem;

import static java.util.Objects.requireNonNullElse;

import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of messages that name a flag or a command. Each is written here alone, so that an interface with no command
 * line can put its own words in their place, also in a message that was stored as text.
 */
public enum Advice {
    REPLACE("Give --replace to replace them"),
    TAKE_OVER("give --replace to take its place"),
    REBUILD("To rebuild it, run with --replace --recreate"),
    REBUILD_TABLE("rebuild the table with --replace --recreate"),
    REBUILDING("--recreate would drop"),
    IN_PLACE("give --in-place to mask them where they are"),
    NOT_IN_PLACE("leave out --in-place"),
    STORE_ON("Leave out --mode off"),
    START_OVER("Set MASKWRIGHT_KEY to that key, or start over with --mode clean"),
    IMPORT_KEY("(maskwright key import FILE), or set MASKWRIGHT_KEY to it"),
    TARGET("Give one with --target, or add connector.target to the job"),
    CONTINUE("Continue it with: maskwright restart"),
    FINISH("Finish it with: maskwright restart"),
    CLEAN("run: maskwright clean"),
    CANCEL("stop it with: maskwright cancel"),
    ADD_COLUMNS(
            "Mask each or list it under \"kept\" (\"maskwright discover --update JOB\" adds them for review), or set \"unlisted_columns\": \"copy\""),
    ADD_COLUMN("Mask it or list it under \"kept\"; \"maskwright discover --update JOB\" proposes a mask"),
    DECIDE(
            "Set each one's \"decision\" in the job file, or in the spreadsheet that \"maskwright inventory export\" writes"),
    ADD_TABLES(
            "Add each with \"maskwright discover --update JOB\", or list it under data_info, with \"rows\": \"skip\" to leave it out"),
    WIDEN_SCOPE("Check --schema, --include and --exclude"),
    APPROVE("run: maskwright approve JOB");

    private final String words;

    Advice(String words) {
        this.words = words;
    }

    /** The command, for one execution. */
    public String about(long execution) {
        return words + " " + execution;
    }

    /** The message with other words for this advice. They are given the execution's number, or nothing. */
    public String reworded(String message, UnaryOperator<String> otherWords) {
        if (!message.contains(words)) {
            return message;
        }
        return Pattern.compile(Pattern.quote(words) + "(?: (\\d+))?")
                .matcher(message)
                .replaceAll(
                        found -> Matcher.quoteReplacement(otherWords.apply(requireNonNullElse(found.group(1), ""))));
    }

    @Override
    public String toString() {
        return words;
    }
}
