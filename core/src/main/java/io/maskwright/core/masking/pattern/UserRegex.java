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

    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\.");
    private static final String WORD = "\\pL_\\pM\\pN";
    private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[msU]*+i");
    private static final Pattern RANGE =
            Pattern.compile("(?s)(\\\\x\\{0*\\p{XDigit}{1,6}}|.)(?:-(\\\\x\\{0*\\p{XDigit}{1,6}}|[^]]))?");
    /** RE2/J never finishes looking for the other cases of these old Cyrillic letters. */
    private static final int FIRST_UNFOLDABLE = 0x1C80;

    private static final int LAST_UNFOLDABLE = 0x1C88;

    private UserRegex() {}

    /** Throws a {@link MaskwrightException} whose message completes "The expression ...". */
    public static com.google.re2j.Pattern compile(String regex) {
        requireSmall(regex);
        if (IGNORES_CASE.matcher(regex).find()) {
            TOKEN.matcher(regex).results().forEach(token -> requireFoldable(token.group()));
        }
        try {
            return com.google.re2j.Pattern.compile(
                    TOKEN.matcher(regex).replaceAll(token -> Matcher.quoteReplacement(ofEveryScript(token.group()))));
        } catch (com.google.re2j.PatternSyntaxException invalid) {
            throw new MaskwrightException("is not a regular expression: " + invalid.getDescription()
                    + ". Use RE2's syntax, which has no lookaround and no backreferences.");
        }
    }

    /** To RE2, words and digits are ASCII, so it would leave the ü of Müller, and all of Иван, in clear. */
    private static String ofEveryScript(String token) {
        if (!token.startsWith("[")) {
            return switch (token) {
                case "\\w" -> "[" + WORD + "]";
                case "\\W" -> "[^" + WORD + "]";
                default -> withinClass(token);
            };
        }
        return ESCAPE.matcher(token).replaceAll(escape -> {
            if (escape.group().equals("\\W") && token.startsWith("[^")) {
                throw new MaskwrightException("cannot use \\W inside [^...]. Write \\pL for a letter.");
            }
            return Matcher.quoteReplacement(withinClass(escape.group()));
        });
    }

    private static String withinClass(String escape) {
        return switch (escape) {
            case "\\w" -> WORD;
            case "\\d" -> "\\p{Nd}";
            case "\\D" -> "\\P{Nd}";
            default -> escape;
        };
    }

    private static void requireFoldable(String token) {
        Matcher range = RANGE.matcher(token);
        while (range.find()) {
            if (codePoint(range.group(1)) <= LAST_UNFOLDABLE
                    && codePoint(range.group(range.group(2) == null ? 1 : 2)) >= FIRST_UNFOLDABLE) {
                throw new MaskwrightException("cannot ignore case in a range that includes U+1C80 to U+1C88."
                        + " Drop the (?i), or write \\pL for any letter.");
            }
        }
    }

    private static int codePoint(String character) {
        return character.startsWith("\\x{")
                ? Integer.parseInt(character, 3, character.length() - 1, 16)
                : character.codePointAt(0);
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
