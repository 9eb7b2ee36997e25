package io.maskwright.core.masking.pattern;

import io.maskwright.core.problem.MaskwrightException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles a user's regular expression with RE2/J, which never backtracks. */
public final class UserRegex {
    private static final int LARGEST = 5000;
    private static final int DEEPEST = 50;
    /** An escape, a class, a count, or any other character. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\[pPx]\\{[^}]*+}|\\\\.|\\[\\^?+]?+(?:\\[:\\^?\\w++:]|\\\\.|[^]])*+]"
                    + "|\\{(\\d{1,9})(?:,(\\d{0,9}))?}|.");

    private UserRegex() {}

    /** Throws a {@link MaskwrightException} whose message completes "The expression ...". */
    public static com.google.re2j.Pattern compile(String regex) {
        requireSmall(regex);
        try {
            return com.google.re2j.Pattern.compile(regex);
        } catch (com.google.re2j.PatternSyntaxException invalid) {
            throw new MaskwrightException("is not a regular expression: " + invalid.getDescription()
                    + ". Use RE2's syntax, which has no lookaround and no backreferences.");
        }
    }

    /** RE2/J writes every counted repeat out, so nested ones would fill the memory. */
    private static void requireSmall(String regex) {
        Deque<Long> outer = new ArrayDeque<>();
        long size = 0;
        long last = 0;
        Matcher token = TOKEN.matcher(regex);
        while (token.find()) {
            if (token.group(1) != null) {
                boolean ranged = token.group(2) != null && !token.group(2).isEmpty();
                long times = Math.max(1, Long.parseLong(token.group(ranged ? 2 : 1)));
                size += last * (times - 1);
                last *= times;
            } else if (token.group().equals("(")) {
                outer.push(size);
                size = 0;
                last = 0;
            } else if (token.group().equals(")") && !outer.isEmpty()) {
                last = size + 1;
                size = outer.pop() + last;
            } else {
                last = "*+?".contains(token.group()) ? last : 1;
                size++;
            }
            if (size > LARGEST || outer.size() > DEEPEST) {
                throw new MaskwrightException("is too large with its repeats written out, or nests more than " + DEEPEST
                        + " groups. Use + or * in place of large counts.");
            }
        }
    }
}
