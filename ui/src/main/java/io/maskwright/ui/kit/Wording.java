package io.maskwright.ui.kit;

import io.maskwright.core.problem.Failures;
import java.util.List;
import java.util.regex.Pattern;

/** Core's messages advise on flags and commands. In the window, the same advice names the button that does it. */
public final class Wording {
    /** Tried in this order. Each replacement is the text under {@code wording.name}. */
    private static final List<Phrase> PHRASES = List.of(
            new Phrase("replace", "Give --replace to replace them"),
            new Phrase("takeOver", "give --replace to take its place"),
            new Phrase("rebuild", "To rebuild it, run with --replace --recreate"),
            new Phrase("rebuildTable", "rebuild the table with --replace --recreate"),
            new Phrase("rebuilding", "--recreate(?= would)"),
            new Phrase("inPlace", "give --in-place to mask them where they are"),
            new Phrase("notInPlace", "leave out --in-place"),
            new Phrase("storeOn", "Leave out --mode off"),
            new Phrase("startOver", "start over with --mode clean"),
            new Phrase("importKey", "Set MASKWRIGHT_KEY to"),
            new Phrase("target", "Give one with --target, or add connector\\.target to the job"),
            new Phrase("restart", "(Continue|Finish) it with:? \"?maskwright restart( \\d+)?\"?\\.?"),
            new Phrase("clean", "run: maskwright clean (\\d+)"),
            new Phrase("cancel", "stop it with \"maskwright cancel \\d+\""),
            new Phrase("decide", "Mask (each|it) or list it under \"kept\".*|Set each one's \"decision\".*"),
            new Phrase("addTables", "Add each with \"maskwright discover.*"),
            new Phrase("noTables", "Check --schema, --include and --exclude"),
            new Phrase("approve", "run: maskwright approve JOB"));

    private record Phrase(String name, Pattern pattern) {
        Phrase(String name, String regex) {
            this(name, Pattern.compile(regex));
        }
    }

    private Wording() {}

    public static String of(Throwable failure) {
        return of(Failures.describe(failure));
    }

    public static String of(String message) {
        String worded = message;
        for (Phrase phrase : PHRASES) {
            worded = phrase.pattern().matcher(worded).replaceAll(Texts.get("wording." + phrase.name()));
        }
        return worded;
    }
}
