package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A setting of an algorithm. It holds all that a form, the command line and the reference say of it. */
public final class Parameter {
    public enum Type {
        INTEGER,
        DECIMAL,
        DATE,
        TEXT,
        CHOICE,
        /** The path of a file that is read: whoever takes jobs from others must confine it. */
        FILE
    }

    private static final int LONGEST_TEXT = 4000;
    private static final int LONGEST_RULES = 30_000;
    private static final int LONGEST_QUOTE = 60;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d{1,38}(\\.\\d{1,38})?");

    private final String name;
    private final String description;
    private final Type type;
    private final String defaultText;
    private final Allowed allowed;
    private final boolean implied;

    private record Allowed(int min, int max, List<String> choices) {
        static final Allowed ANY = new Allowed(0, 0, List.of());
    }

    private Parameter(
            String name, String description, Type type, String defaultText, Allowed allowed, boolean implied) {
        this.name = name;
        this.description = description;
        this.type = type;
        this.defaultText = defaultText;
        this.allowed = allowed;
        this.implied = implied;
    }

    /** A whole number from {@code min} to {@code max} inclusive. */
    public Parameter(String name, String description, int defaultValue, int min, int max) {
        this(name, description, Type.INTEGER, Integer.toString(defaultValue), new Allowed(min, max, List.of()), false);
    }

    public static Parameter decimal(String name, String description, String defaultText) {
        return new Parameter(name, description, Type.DECIMAL, defaultText, Allowed.ANY, false);
    }

    public static Parameter date(String name, String description, String defaultText) {
        return new Parameter(name, description, Type.DATE, defaultText, Allowed.ANY, false);
    }

    /** With an empty default, the parameter is optional. */
    public static Parameter text(String name, String description, String defaultText) {
        return new Parameter(name, description, Type.TEXT, defaultText, Allowed.ANY, defaultText.isEmpty());
    }

    /** Optional text that holds a JSON object of further masks, and so may be long. */
    static Parameter rules(String name, String description) {
        return new Parameter(name, description, Type.TEXT, "", new Allowed(0, LONGEST_RULES, List.of()), true);
    }

    /** The first choice is the default. */
    public static Parameter choice(String name, String description, List<String> choices) {
        return new Parameter(
                name, description, Type.CHOICE, choices.get(0), new Allowed(0, 0, List.copyOf(choices)), false);
    }

    static Parameter file(String name, String description) {
        return new Parameter(name, description, Type.FILE, "", Allowed.ANY, true);
    }

    /** A mask leaves it out at its default, and so equals one that was stored before the parameter existed. */
    Parameter implied() {
        return new Parameter(name, description, type, defaultText, allowed, true);
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    public Type type() {
        return type;
    }

    /** Empty if there is none. */
    public String defaultText() {
        return defaultText;
    }

    /** Of an {@link Type#INTEGER}. */
    public int min() {
        return allowed.min();
    }

    public int max() {
        return allowed.max();
    }

    /** Whether it is the long text of paths or cases. */
    public boolean holdsRules() {
        return type == Type.TEXT && max() == LONGEST_RULES;
    }

    public List<String> choices() {
        return allowed.choices();
    }

    /** What may be given, to complete "It must be ...". */
    public String expects() {
        return switch (type) {
            case INTEGER -> "a whole number from " + min() + " to " + max();
            case DECIMAL -> "a number such as -12.5";
            case DATE -> "a date such as 1990-12-31";
            case TEXT -> "text of up to " + Math.max(LONGEST_TEXT, max()) + " characters";
            case CHOICE -> "one of " + String.join(", ", choices());
            case FILE -> "the path of a file";
        };
    }

    int valueIn(Mask mask) {
        return Integer.parseInt(textIn(mask));
    }

    BigDecimal decimalIn(Mask mask) {
        return new BigDecimal(textIn(mask));
    }

    boolean isDefaultIn(Mask mask) {
        return textIn(mask).equals(defaultText);
    }

    boolean isOmittedFrom(Mask mask) {
        return implied && isDefaultIn(mask);
    }

    /** The value in its one spelling, or the default. */
    String textIn(Mask mask) {
        String given = mask.parameters().get(name);
        if (given == null) {
            return defaultText;
        }
        return canonical(given)
                .orElseThrow(() -> invalid(
                        mask,
                        "must be " + expects() + (given.length() > LONGEST_QUOTE ? "" : ", not \"" + given + "\"")
                                + "."));
    }

    /** The problem completes "The parameter ...". */
    MaskwrightException invalid(Mask mask, String problem) {
        return new MaskwrightException("The parameter \"" + name + "\" of " + mask.algorithm() + " " + problem);
    }

    private Optional<String> canonical(String given) {
        String bare = given.strip();
        try {
            return switch (type) {
                case INTEGER ->
                    Optional.of(Integer.parseInt(bare))
                            .filter(value -> value >= min() && value <= max())
                            .map(String::valueOf);
                case DECIMAL -> number(bare).map(BigDecimal::toPlainString);
                case DATE ->
                    Optional.of(LocalDate.parse(bare))
                            .filter(date -> date.getYear() >= 1 && date.getYear() <= 9999)
                            .map(LocalDate::toString);
                case TEXT, FILE -> Optional.of(given).filter(text -> text.length() <= Math.max(LONGEST_TEXT, max()));
                case CHOICE -> choices().stream().filter(bare::equalsIgnoreCase).findFirst();
            };
        } catch (NumberFormatException | DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }

    /** A number as users write one in a parameter, without its trailing zeros. */
    static Optional<BigDecimal> number(String text) {
        return DECIMAL.matcher(text).matches()
                ? Optional.of(new BigDecimal(text).stripTrailingZeros())
                : Optional.empty();
    }
}
