package io.maskwright.core.masking.date;

import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.problem.MaskwrightException;
import java.util.ArrayList;
import java.util.List;

/**
 * A checked pattern in Java's letters. It is not handed to the JDK, whose names and rules change between releases, and
 * which could not keep a time exactly as it was spelled.
 */
public final class DateFormat {
    /** The length of a date without a format. */
    public static final int ISO_LENGTH = IsoSpelling.DATE_LENGTH;

    enum Field {
        YEAR,
        MONTH,
        MONTH_NAME,
        DAY,
        WEEKDAY,
        HOUR,
        MINUTE_OR_SECOND,
        FRACTION,
        HALF_DAY,
        ZONE,
        LITERAL
    }

    /**
     * A field, or one literal character.
     *
     * @param width how often its letter is repeated
     */
    record Part(Field field, int width, int codePoint) {
        boolean isNumber() {
            return switch (field) {
                case YEAR, MONTH, DAY, HOUR, MINUTE_OR_SECOND, FRACTION -> true;
                default -> false;
            };
        }

        /** The fewest characters that it takes. */
        int minLength() {
            return switch (field) {
                case YEAR -> width == 2 ? 2 : 4;
                case MONTH_NAME, WEEKDAY -> 3;
                case HALF_DAY -> 2;
                case ZONE -> 1;
                default -> width;
            };
        }

        /** The most digits that a number takes. */
        int maxDigits() {
            return field == Field.FRACTION ? width : Math.max(2, minLength());
        }
    }

    private final String pattern;
    private final List<Part> parts = new ArrayList<>();

    /** Throws a {@link MaskwrightException} that says why, if the pattern cannot be used. */
    public DateFormat(String pattern) {
        this.pattern = pattern;
        parse(pattern.codePoints().toArray());
        if (count(Field.YEAR) != 1 || count(Field.MONTH) + count(Field.MONTH_NAME) != 1 || count(Field.DAY) != 1) {
            throw invalid("needs one year (yyyy), one month (MM; mm is minutes) and one day (dd)");
        }
        for (int i = 1; i < parts.size(); i++) {
            Part before = parts.get(i - 1);
            if (before.isNumber()
                    && before.minLength() < before.maxDigits()
                    && parts.get(i).isNumber()) {
                throw invalid("is ambiguous: double the single letter that stands right before another number");
            }
        }
    }

    public String pattern() {
        return pattern;
    }

    /** The length of the shortest date in this format. */
    public int minLength() {
        return parts.stream().mapToInt(Part::minLength).sum();
    }

    List<Part> parts() {
        return parts;
    }

    private void parse(int[] codes) {
        boolean quoted = false;
        int at = 0;
        while (at < codes.length) {
            int code = codes[at];
            int run = 1;
            while (at + run < codes.length && codes[at + run] == code) {
                run++;
            }
            if (code == '\'' && run == 1) {
                quoted = !quoted;
                at++;
            } else if (!quoted && (Ascii.isLetter(code) || code == '[' || code == ']')) {
                parts.add(new Part(field(code, run), run, code));
                at += run;
            } else {
                parts.add(new Part(Field.LITERAL, 1, code));
                at += code == '\'' ? 2 : 1;
            }
        }
        if (quoted) {
            throw invalid("has a quote that is not closed");
        }
    }

    private Field field(int letter, int width) {
        String symbol = Character.toString(letter).repeat(width);
        return switch (symbol) {
            case "y", "yy", "yyyy", "u", "uu", "uuuu" -> Field.YEAR;
            case "M", "MM" -> Field.MONTH;
            case "MMM", "MMMM" -> Field.MONTH_NAME;
            case "d", "dd" -> Field.DAY;
            case "E", "EE", "EEE", "EEEE" -> Field.WEEKDAY;
            case "H", "HH", "h", "hh", "k", "kk", "K", "KK" -> Field.HOUR;
            case "m", "mm", "s", "ss" -> Field.MINUTE_OR_SECOND;
            case "a" -> Field.HALF_DAY;
            case "X", "XX", "XXX", "x", "xx", "xxx", "Z", "ZZ", "ZZZ" -> Field.ZONE;
            default -> {
                if (letter == 'S' && width <= 9) {
                    yield Field.FRACTION;
                }
                throw invalid("cannot use \"" + symbol + "\". Use yyyy or yy; M, MM, MMM or MMMM; d or dd; and any of"
                        + " EEE, EEEE, HH, hh, mm, ss, SSS, a and XXX. Put other letters in single quotes");
            }
        };
    }

    private long count(Field field) {
        return parts.stream().filter(part -> part.field() == field).count();
    }

    private MaskwrightException invalid(String reason) {
        return new MaskwrightException("The date format \"" + pattern + "\" " + reason + ".");
    }
}
