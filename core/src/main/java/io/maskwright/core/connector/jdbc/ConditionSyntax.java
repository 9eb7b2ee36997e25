package io.maskwright.core.connector.jdbc;

import io.maskwright.core.problem.MaskwrightException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a database quotes and comments, which is enough to keep a user's condition inside its parentheses. Comments are
 * removed and unusual quoting is refused, so the server cannot see the text's end elsewhere than we do.
 */
public final class ConditionSyntax {
    public static final String PLAIN_TEXT = "'[^']*+'";
    public static final String DASHES = "--";
    public static final String NOTHING = "(?!)";

    private final Pattern token;
    private final String advice;

    /**
     * All but the advice are regular expressions.
     *
     * @param quoted text and names in quotes, apart from names in double quotes
     * @param lineComment what starts a comment that ends with its line
     * @param refused what is not accepted outside quotes
     * @param advice completes "It ...", for what is refused
     */
    public ConditionSyntax(String quoted, String lineComment, String refused, String advice) {
        this.token = Pattern.compile(
                "(?<refused>" + refused + ")|" + quoted + "|\"[^\"]*+\"|(?<comment>(?:" + lineComment
                        + ")[^\\r\\n]*+|/\\*.*?\\*/)|(?<open>['\"`]|/\\*)|[();]",
                Pattern.DOTALL);
        this.advice = advice;
    }

    /** The condition in parentheses of its own. No error repeats any of it. */
    public String enclose(String condition) {
        if (condition.indexOf('\0') >= 0) {
            throw new MaskwrightException("It holds a NUL character. Remove it.");
        }
        StringBuilder bare = new StringBuilder();
        Matcher found = token.matcher(condition);
        int depth = 0;
        while (depth >= 0 && found.find()) {
            refuseFaulty(found);
            depth += found.group().equals("(") ? 1 : found.group().equals(")") ? -1 : 0;
            found.appendReplacement(bare, found.group("comment") == null ? "$0" : " ");
        }
        if (depth != 0) {
            throw new MaskwrightException("Its parentheses do not match.");
        }
        if (found.appendTail(bare).toString().isBlank()) {
            throw new MaskwrightException("It is empty.");
        }
        return "(" + bare + ")";
    }

    private void refuseFaulty(Matcher found) {
        if (found.group("refused") != null) {
            throw new MaskwrightException("It " + advice);
        }
        if (found.group("open") != null) {
            throw new MaskwrightException("It opens a quote or a comment that it does not close.");
        }
        if (found.group().equals(";")) {
            throw new MaskwrightException("It holds a semicolon. Give one condition, as it would follow WHERE.");
        }
        if (found.group().startsWith("/*") && found.group().indexOf("/*", 2) >= 0) {
            throw new MaskwrightException("It has a comment inside a comment. Remove one.");
        }
    }
}
