package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A date or timestamp on its way between the server's spelling and a row's.
 *
 * @param fraction the digits after the second, without trailing zeros
 * @param offset such as {@code +01:00}, or empty
 * @param region such as {@code Europe/Berlin}, or empty
 */
record OracleTime(String day, String time, String fraction, String offset, String region) {
    private static final Pattern TEXT =
            Pattern.compile(" ?(-?\\d{4}-\\d\\d-\\d\\d)(?:[ T](\\d\\d:\\d\\d)(:\\d\\d)?(?:\\.(\\d*?)0*)?)?"
                    + "(?:Z|([+-]\\d\\d):?(\\d\\d)?)?(?: (?:([A-Za-z][\\w/+-]*)|[+-]\\d\\d:\\d\\d))? *");

    static Optional<OracleTime> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(new OracleTime(
                parts.group(1),
                requireNonNullElse(parts.group(2), "00:00") + requireNonNullElse(parts.group(3), ":00"),
                requireNonNullElse(parts.group(4), ""),
                parts.group(5) == null ? "" : parts.group(5) + ":" + requireNonNullElse(parts.group(6), "00"),
                requireNonNullElse(parts.group(7), "")));
    }

    String field() {
        return day + " " + time + (fraction.isEmpty() ? "" : "." + fraction) + offset
                + (region.isEmpty() ? "" : " " + region);
    }

    /** What the type's placeholder takes. Every part is spelled out, so the server has nothing to guess. */
    List<String> parameters(OracleType type) {
        String seconds = day + " " + time;
        String exact = seconds + "." + (fraction.isEmpty() ? "0" : fraction);
        String zone = offset.isEmpty() ? "+00:00" : offset;
        return switch (type) {
            case DATE -> List.of(seconds);
            case ZONED -> List.of(exact + " " + zone, region.isEmpty() ? zone : region);
            default -> List.of(exact);
        };
    }
}
