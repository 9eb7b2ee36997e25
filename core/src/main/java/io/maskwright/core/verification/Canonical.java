package io.maskwright.core.verification;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.schema.ColumnType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One spelling for each value of a type. Null stands for text that is no such value, and is compared as it is. */
final class Canonical {
    private static final Set<String> AFFINITIES = Set.of("INTEGER", "REAL", "NUMERIC");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d{1,3})?");
    private static final Pattern SCALED = Pattern.compile("(?i)(?:numeric|decimal|number)\\(\\d+(?:, ?(-?\\d+))?\\).*");
    private static final Pattern TIME = Pattern.compile(
            "(\\d{4})-(\\d\\d)-(\\d\\d)(?:[ T](\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.(\\d*?)0*)?)?)? ?(?:Z|([+-])(\\d\\d?):?(\\d\\d)?:?(\\d\\d)?)?");
    private static final Pattern ADDRESS_PADDING = Pattern.compile("/(?:32|128)$|\\b0+");
    /** Every type of number holds this many digits exactly, and spells them alike. */
    private static final int SHORT_DIGITS = 6;

    private Canonical() {}

    /** Loaded only once there is JSON to compare. */
    private static final class Parser {
        static final ObjectMapper JSON = new ObjectMapper();
    }

    /** Whether it is one of SQLite's types that turn text into a number. */
    static boolean storesNumbers(ColumnType type) {
        return AFFINITIES.contains(type.base());
    }

    static boolean isShortInteger(byte[] bytes, int start, int end) {
        for (int at = start; at < end; at++) {
            if (bytes[at] < '0' || bytes[at] > '9') {
                return false;
            }
        }
        return end > start && end - start <= SHORT_DIGITS && bytes[start] != '0';
    }

    /** Whether a digit is followed by a sign, as in a date, and in no number. */
    static boolean isNoNumber(byte[] bytes, int start, int end) {
        for (int at = start + 1; at < end; at++) {
            if (bytes[at] == '-' && bytes[at - 1] >= '0' && bytes[at - 1] <= '9') {
                return true;
            }
        }
        return false;
    }

    /** The number that a column of this type would keep. */
    static @Nullable String number(String text, ColumnType type) {
        String digits = text.strip();
        if (!NUMBER.matcher(digits).matches()) {
            return null;
        }
        BigDecimal number = new BigDecimal(digits);
        String base = type.base().toLowerCase(Locale.ROOT);
        boolean whole = number.scale() == 0 || number.stripTrailingZeros().scale() <= 0;
        if (storesNumbers(type)
                ? base.equals("real") || !whole || number.toBigInteger().bitLength() >= Long.SIZE
                : base.contains("double")) {
            return approximate(number.doubleValue());
        }
        if (!storesNumbers(type) && (base.equals("real") || base.contains("float"))) {
            return approximate(number.floatValue());
        }
        Matcher scaled = whole ? null : SCALED.matcher(base);
        if (scaled != null && scaled.matches()) {
            number = number.setScale(Integer.parseInt(requireNonNullElse(scaled.group(1), "0")), RoundingMode.HALF_UP);
        }
        return number.stripTrailingZeros().toPlainString();
    }

    private static String approximate(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? Long.toString((long) value)
                : "~" + Double.doubleToLongBits(value);
    }

    /** Seconds since 1970 and their fraction. Connections run in UTC, so a time without a zone is in that. */
    static @Nullable String time(String text) {
        Matcher time = TIME.matcher(text.strip());
        if (!time.matches()) {
            return null;
        }
        try {
            long day = LocalDate.of(part(time, 1), part(time, 2), part(time, 3)).toEpochDay();
            long offset = ("-".equals(time.group(8)) ? -1 : 1) * seconds(time, 9);
            return (day * 86_400 + seconds(time, 4) - offset) + "." + requireNonNullElse(time.group(7), "");
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    private static long seconds(Matcher time, int hours) {
        return part(time, hours) * 3600L + part(time, hours + 1) * 60L + part(time, hours + 2);
    }

    private static int part(Matcher time, int group) {
        return time.group(group) == null ? 0 : Integer.parseInt(time.group(group));
    }

    /** Members in the order of their names, with no spaces and no escapes. */
    static @Nullable String json(String text) {
        try {
            StringBuilder out = new StringBuilder(text.length());
            write(Parser.JSON.readTree(text), out);
            return out.toString();
        } catch (JsonProcessingException notJson) {
            return null;
        }
    }

    private static void write(JsonNode node, StringBuilder out) {
        if (node.isObject()) {
            out.append('{');
            node.properties().stream().sorted(Map.Entry.comparingByKey()).forEach(member -> {
                out.append(member.getKey().length()).append('"').append(member.getKey());
                write(member.getValue(), out);
            });
            out.append('}');
        } else if (node.isArray()) {
            out.append('[');
            node.forEach(element -> write(element, out));
            out.append(']');
        } else if (node.isTextual()) {
            out.append(node.textValue().length()).append('"').append(node.textValue());
        } else {
            out.append(node.isNumber() ? approximate(node.doubleValue()) : node.asText())
                    .append(',');
        }
    }

    static String truth(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        return word.startsWith("t") || word.startsWith("y") || word.equals("1") || word.equals("on") ? "t" : "f";
    }

    static String address(String text) {
        return letters(ADDRESS_PADDING.matcher(text).replaceAll(""));
    }

    static String letters(String text) {
        StringBuilder out = new StringBuilder(text.length());
        text.codePoints()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .forEach(out::appendCodePoint);
        return out.toString();
    }
}
