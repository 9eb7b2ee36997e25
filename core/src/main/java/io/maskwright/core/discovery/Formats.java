package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells phone numbers and dates of birth from the values that resemble them. */
final class Formats {
    private static final Pattern PHONE =
            Pattern.compile("(?i)[+(]{0,2}\\d[\\d ()./-]{5,24}\\d(?: ?(?:x|ext\\.?|#) ?\\d{1,6})?");

    /** Dates, decimals, IP addresses, social security numbers, ZIP+4 and Brazilian postal codes, and ISBNs. */
    private static final Pattern LOOKALIKE = Pattern.compile(
            "\\d{4}([-./])\\d\\d?\\1\\d\\d?( .*)?|\\d\\d?([-./])\\d\\d?\\3(\\d\\d){1,2}( .*)?|\\d+\\.\\d+|\\d{1,3}(\\.\\d{1,3}){3}"
                    + "|\\d{3}-\\d\\d-\\d{4}|\\d{5}-\\d{3,4}|97[89]-.*|\\d-\\d+-\\d+-\\d|(19|20)\\d\\d[-/](19|20)\\d\\d");

    private static final Pattern DATE = Pattern.compile(
            "(?:(?<first>\\d{4})[-./]?[01]\\d[-./]?[0-3]\\d|\\d\\d?[-./ ](?:\\d\\d?|\\p{L}{3,9})[-./ ](?<last>\\d{4}))"
                    + "(?:[ T]00:00(?::00(?:\\.0+)?)?(?:Z|\\+00(?::00)?)?)?");

    /** Few business records are older, and most adults are. Fixed years keep the verdict the same from day to day. */
    private static final ValueRule.Range EARLY_YEARS = new ValueRule.Range(1901, 1989);

    private Formats() {}

    static boolean isPhone(Value value) {
        return PHONE.matcher(value.text()).matches()
                && !LOOKALIKE.matcher(value.text()).matches();
    }

    static boolean isEarlyDate(String text) {
        Matcher date = DATE.matcher(text);
        return date.matches()
                && EARLY_YEARS.holds(Integer.parseInt(requireNonNullElse(date.group("first"), date.group("last"))));
    }
}
