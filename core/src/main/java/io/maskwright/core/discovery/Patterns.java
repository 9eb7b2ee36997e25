package io.maskwright.core.discovery;

import io.maskwright.core.masking.text.MeteredText;
import io.maskwright.core.problem.Refusal;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a domain's regular expression, which a user may have written, without letting it run away. */
final class Patterns {
    private Patterns() {}

    static boolean test(Pattern pattern, String text, Predicate<Matcher> test) {
        try {
            return test.test(pattern.matcher(new MeteredText(text)));
        } catch (MeteredText.Overdrawn | StackOverflowError runaway) {
            throw new Refusal(
                    "Domains",
                    "The pattern " + pattern + " takes too long on some values. Rewrite it without a repeat inside a"
                            + " repeat, or make its repeats possessive, as in \\d++.");
        }
    }
}
