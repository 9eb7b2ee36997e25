package io.maskwright.core.masking.row;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.problem.MaskwrightException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A condition on the value of a column: equal to a text, or beyond a number or a date. */
public final class Case implements Comparable<Case> {
    private static final Pattern COMPARISON = Pattern.compile("(<=?|>=?)\\s*(.*)");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,100}(?:\\.\\d{1,100})?");
    private static final Pattern DATE = Pattern.compile("(?s)\\d{4}-\\d\\d-\\d\\d(?:[ T].*)?");
    private static final String KINDS = "=<>";
    private static final int DATE_LENGTH = "2000-01-01".length();
    /** Each database has its own spelling. */
    private static final Map<String, Set<String>> BOOLEANS =
            Map.of("true", Set.of("true", "t", "1", "\u0001"), "false", Set.of("false", "f", "0", "\u0000"));

    private final String operator;
    private final String operand;

    private Case(String operator, String operand) {
        this.operator = operator;
        this.operand = operand;
    }

    public static Case of(String spelled) {
        String text = spelled.strip();
        Matcher comparison = COMPARISON.matcher(text);
        if (!comparison.matches()) {
            return new Case("=", (text.startsWith("=") ? text.substring(1).strip() : text).toLowerCase(Locale.ROOT));
        }
        String operand = comparison.group(2);
        if (!NUMBER.matcher(operand).matches()
                && !(DATE.matcher(operand).matches() && operand.length() == DATE_LENGTH)) {
            throw new MaskwrightException(
                    "The case \"" + spelled + "\" must compare with a number, or with a date such as"
                            + " 2020-12-31. For that very text, write \"= " + text + "\".");
        }
        return new Case(comparison.group(1), operand);
    }

    /** The value is empty for NULL. Throws a {@link NonConformantValue} for one that cannot be compared. */
    public boolean holds(String value) {
        if (operator.equals("=")) {
            String lower = value.toLowerCase(Locale.ROOT);
            return lower.equals(operand)
                    || BOOLEANS.getOrDefault(operand, Set.of()).contains(lower);
        }
        if (value.isEmpty()) {
            return false;
        }
        int order = order(value);
        return order == 0 ? operator.endsWith("=") : (order < 0) == operator.startsWith("<");
    }

    /** Whether any of the values meets it. A comparison is no word that could be misspelled, and counts as met. */
    public boolean mayHoldFor(List<String> values) {
        return !operator.equals("=")
                || operand.isEmpty()
                || values.stream().map(String::strip).anyMatch(this::holds);
    }

    /** Equality comes first, then the upper bounds and the lower ones, each tightest first, so order in a job is free. */
    @Override
    public int compareTo(Case other) {
        int kind = Integer.compare(KINDS.indexOf(operator.charAt(0)), KINDS.indexOf(other.operator.charAt(0)));
        if (kind != 0 || operator.equals("=")) {
            return kind != 0 ? kind : operand.compareTo(other.operand);
        }
        int bound = bound().compareTo(other.bound()) * (operator.startsWith("<") ? 1 : -1);
        return bound != 0 ? bound : operator.compareTo(other.operator);
    }

    private BigDecimal bound() {
        return new BigDecimal(NUMBER.matcher(operand).matches() ? operand : operand.replace("-", ""));
    }

    private int order(String value) {
        boolean numeric = NUMBER.matcher(operand).matches();
        if (!(numeric ? NUMBER : DATE).matcher(value).matches()) {
            throw new NonConformantValue(0, "depends on another that is not a " + (numeric ? "number" : "date"));
        }
        return numeric
                ? new BigDecimal(value).compareTo(new BigDecimal(operand))
                : value.substring(0, DATE_LENGTH).compareTo(operand);
    }
}
