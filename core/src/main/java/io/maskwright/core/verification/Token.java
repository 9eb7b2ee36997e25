package io.maskwright.core.verification;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.text.Ascii;
import java.util.regex.Pattern;

/** An email address or an identifier, in lower case and without separators, and how likely it is to occur by chance. */
final class Token {
    /** The odds of a token that never occurs by chance. */
    static final int CERTAIN = 31;

    /** The shape of an email address, which no identifier has. */
    static final int EMAIL = 0xff;

    static final int LONGEST = 320;
    static final int FEWEST_DIGITS_ALONE = 9;
    static final int FEWEST_DIGITS_WITH_LETTERS = 4;
    static final int SHORTEST_WITH_LETTERS = 8;

    private static final Pattern NAMED_DATE =
            Pattern.compile("\\d{0,4}(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\d{2,6}");

    /** Mailboxes that belong to an office or a program, or stand in for a missing address. */
    private static final Pattern OFFICE = Pattern.compile(
            "(?:(?:no|do[-_.]?not)[-_.]?reply|no[-_.]?e?mail|none|unknown|test|info|support|help|helpdesk|service|contact|hello|office|sales|billing|accounts|orders|admin|root|system|postmaster|webmaster|notifications?)@.*");

    private final byte[] canonical = new byte[LONGEST];
    private int length;
    private int shape;
    private int odds;
    private int bareOdds;

    void clear() {
        length = 0;
    }

    /** Adds a group of letters and digits. */
    void append(byte[] text, int start, int end) {
        int offset = length - start;
        for (int at = start; at < end; at++) {
            canonical[offset + at] = (byte) (text[at] | Ascii.CASE_BIT);
        }
        length = offset + end;
    }

    void setEmail(byte[] text, int start, int end) {
        length = end - start;
        for (int at = 0; at < length; at++) {
            canonical[at] = (byte) Ascii.toLower(text[start + at]);
        }
        setCertain(EMAIL);
    }

    /**
     * Rates the groups that were appended, and says whether they could identify a person.
     *
     * @param layout a hash of the groups' lengths
     */
    boolean rate(int groups, int dots, int layout) {
        if (length < SHORTEST_WITH_LETTERS) {
            return false;
        }
        int digits = 0;
        int zeros = 0;
        int seen = 0;
        for (int at = 0; at < length; at++) {
            int digit = Ascii.digitBit(canonical[at]);
            digits += Integer.bitCount(digit);
            zeros += digit & 1;
            seen |= digit;
        }
        if (digits < length) {
            shape = length | 0x80;
            odds = Math.min(CERTAIN, digits);
            bareOdds = odds;
            return digits >= FEWEST_DIGITS_WITH_LETTERS && Integer.bitCount(seen) > 1;
        }
        if (dots == 0 && isCard()) {
            setCertain(0);
            return true;
        }
        shape = 1 + Math.floorMod(layout, 0x7f);
        // Machines share IP addresses as a matter of course.
        boolean address = groups == 4 && dots == 3;
        bareOdds = address ? 0 : Math.min(CERTAIN, digits - zeros);
        odds = groups == 1 || address ? bareOdds : Math.min(CERTAIN, digits);
        boolean decimal = groups == 2 && dots == 1;
        return digits >= FEWEST_DIGITS_ALONE && Integer.bitCount(seen) > 2 && !decimal;
    }

    byte[] canonical() {
        return canonical;
    }

    int length() {
        return length;
    }

    String spelled() {
        return new String(canonical, 0, length, UTF_8);
    }

    /** One bit, which equal tokens share: the lowest for an email address, and else one for the length. */
    long sort() {
        return shape == EMAIL ? 1 : 1L << Math.min(length, Long.SIZE - 1);
    }

    /** The {@link #sort} that a value would have if it were one token, which is quicker to tell than whether it is. */
    static long sortOf(Values values, int index) {
        byte[] bytes = values.bytes();
        int signs = 0;
        for (int at = values.start(index), last = at + Math.min(values.length(index), LONGEST); at < last; at++) {
            if (bytes[at] == '@') {
                return 1;
            }
            signs += Ascii.isLetterOrDigit(bytes[at]) ? 1 : 0;
        }
        return signs == 0 ? 0 : 1L << Math.min(signs, Long.SIZE - 1);
    }

    /** A byte that is the same for tokens of one length and layout. */
    int shape() {
        return shape & 0xff;
    }

    /** Another token of this shape is the same one by chance once in ten to this power. */
    int odds() {
        return odds;
    }

    /** The same for a token with other separators, or none: it may be any number, and counters are full of zeros. */
    int bareOdds() {
        return bareOdds;
    }

    boolean isOfAnOffice() {
        return shape == EMAIL && OFFICE.matcher(spelled()).matches();
    }

    /** Such as 12-JAN-2020, which identifies nobody. It is slow, so it is asked last. */
    boolean isNamedDate() {
        return odds < FEWEST_DIGITS_ALONE && NAMED_DATE.matcher(spelled()).matches();
    }

    private void setCertain(int ofShape) {
        shape = ofShape;
        odds = CERTAIN;
        bareOdds = CERTAIN;
    }

    private boolean isCard() {
        if (length < 13 || length > 19 || canonical[0] < '2' || canonical[0] > '6') {
            return false;
        }
        int sum = 0;
        for (int at = 0; at < length; at++) {
            int digit = (canonical[at] - '0') << ((length - at + 1) & 1);
            sum += digit > 9 ? digit - 9 : digit;
        }
        // A time written as 20240229134500 passes one time in ten.
        return sum % 10 == 0 && !(canonical[0] == '2' && canonical[1] == '0');
    }
}
