package io.maskwright.core.verification;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.Values;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds what could identify a person by itself in text: email addresses, card numbers, and identifiers with many digits.
 * Letter case and the separators between an identifier's groups do not count. One thread uses an instance at a time.
 */
public final class Distinctive {
    /** The odds of a token that never occurs by chance. */
    static final int CERTAIN = 31;

    /** The shape of an email address, which no identifier has. */
    static final int EMAIL = 0xff;

    private static final int LONGEST_EMAIL = 320;
    private static final int LONGEST_IDENTIFIER = 64;
    private static final int MOST_GROUPS = 9;
    private static final int FEWEST_DIGITS_ALONE = 9;
    private static final int FEWEST_DIGITS_WITH_LETTERS = 4;
    private static final int SHORTEST_WITH_LETTERS = 8;
    private static final Pattern NAMED_DATE =
            Pattern.compile("\\d{0,4}(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\d{2,6}");

    /** Mailboxes that belong to an office or a program, or stand in for a missing address. */
    private static final Pattern OFFICE = Pattern.compile(
            "(?:(?:no|do[-_.]?not)[-_.]?reply|no[-_.]?e?mail|none|unknown|test|info|support|help|helpdesk|service|contact|hello|office|sales|billing|accounts|orders|admin|root|system|postmaster|webmaster|notifications?)@.*");

    interface Listener {
        /** The token is described by the scanner until the call returns. */
        void found(Distinctive token);
    }

    private final byte[] canonical = new byte[LONGEST_EMAIL];
    private byte[] text = new byte[0];
    private int from;
    private int to;

    private int start;
    private int end;
    private int length;
    private int shape;
    private int odds;
    private int bareOdds;

    Distinctive() {}

    /** Whether the value is one token and nothing else. */
    static boolean isWhole(Values values, int index) {
        boolean[] whole = {false};
        new Distinctive().whole(values, index, token -> whole[0] = !token.isNamedDate());
        return whole[0];
    }

    /** The text with a mark in place of each token. */
    public static String hide(String words, String mark) {
        byte[] bytes = words.getBytes(UTF_8);
        BitSet hidden = new BitSet();
        new Distinctive().scan(bytes, 0, bytes.length, false, token -> hidden.set(token.start, token.end));
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (int next = hidden.nextSetBit(0); next >= 0; next = hidden.nextSetBit(at)) {
            out.append(new String(bytes, at, next - at, UTF_8)).append(mark);
            at = hidden.nextClearBit(next);
        }
        return out.append(new String(bytes, at, bytes.length - at, UTF_8)).toString();
    }

    /** The email addresses in a text, as {@link #spelled} gives them. */
    static Set<String> emails(String words) {
        byte[] bytes = words.getBytes(UTF_8);
        Set<String> found = new HashSet<>();
        new Distinctive().scan(bytes, 0, bytes.length, true, token -> found.add(token.spelled()));
        return found;
    }

    String spelled() {
        return new String(canonical, 0, length, UTF_8);
    }

    boolean isOfAnOffice() {
        return shape == EMAIL && OFFICE.matcher(spelled()).matches();
    }

    byte[] canonical() {
        return canonical;
    }

    int length() {
        return length;
    }

    /** One bit, which equal tokens share: the lowest for an email address, and else one for the length. */
    long sort() {
        return shape == EMAIL ? 1 : 1L << Math.min(length, Long.SIZE - 1);
    }

    /** The {@link #sort} that a value would have if it were one token, which is quicker to tell than whether it is. */
    static long sortOf(Values values, int index) {
        byte[] bytes = values.bytes();
        int signs = 0;
        for (int at = values.start(index), last = at + Math.min(values.length(index), LONGEST_EMAIL); at < last; at++) {
            if (bytes[at] == '@') {
                return 1;
            }
            signs += isAlphanumeric(bytes[at]) ? 1 : 0;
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

    /** Reports the value if it is one token and nothing else. */
    void whole(Values values, int index, Listener listener) {
        byte[] bytes = values.bytes();
        int first = values.start(index);
        int last = first + values.length(index);
        while (first < last && (bytes[first] == ' ' || bytes[first] == '+' || bytes[first] == '(')) {
            first++;
        }
        while (last > first && bytes[last - 1] == ' ') {
            last--;
        }
        int wholeStart = first;
        int wholeEnd = last;
        if (last - first <= LONGEST_EMAIL) {
            scan(bytes, first, last, false, token -> {
                if (start == wholeStart && end == wholeEnd) {
                    listener.found(token);
                }
            });
        }
    }

    void scan(byte[] bytes, int first, int last, boolean emailsOnly, Listener listener) {
        text = bytes;
        from = first;
        to = last;
        if (last - first < "a@b.c".length() || isTime()) {
            return;
        }
        int digits = 0;
        int highest = 0;
        for (int at = first; at < last; at++) {
            digits += isDigit(bytes[at]) ? 1 : 0;
            highest = Math.max(highest, bytes[at]);
            if (bytes[at] == '@' && email(at)) {
                listener.found(this);
            }
        }
        int fewest = highest >= 'A' ? FEWEST_DIGITS_WITH_LETTERS : FEWEST_DIGITS_ALONE;
        if (!emailsOnly && digits >= fewest && last - first >= SHORTEST_WITH_LETTERS) {
            identifiers(listener);
        }
    }

    private boolean email(int sign) {
        start = sign;
        while (start > from
                && sign - start < LONGEST_EMAIL
                && (isWord(start - 1) || ".-_+%'".indexOf(text[start - 1]) >= 0)) {
            start--;
        }
        start = afterEscape(start);
        while (start < sign
                && (text[start] == '.' || text[start] == '\'' || text[start] == '-' || text[start] == '+')) {
            start++;
        }
        end = sign + 1;
        while (end < to
                && end - sign < LONGEST_EMAIL
                && (isWord(end) || text[end] == '.' || text[end] == '-' || text[end] == '_')) {
            end++;
        }
        while (end > sign + 1 && !isWord(end - 1)) {
            end--;
        }
        length = end - start;
        if (start == sign || end - sign < 4 || length > LONGEST_EMAIL) {
            return false;
        }
        for (int at = 0; at < length; at++) {
            canonical[at] = lower(text[start + at]);
        }
        shape = EMAIL;
        odds = CERTAIN;
        bareOdds = CERTAIN;
        return true;
    }

    /** Tries each run of groups that does not cut through a number such as 12-34. */
    private void identifiers(Listener listener) {
        int at = from;
        int previousEnd = -1;
        boolean previousHasDigit = false;
        while (at < to) {
            if (!isAlphanumeric(text[at])) {
                at++;
                continue;
            }
            int first = afterEscape(at);
            int groupEnd = groupEnd(first);
            boolean hasDigit = hasDigit(first, groupEnd);
            boolean plainWord =
                    !hasDigit && (groupEnd == to || (text[groupEnd] == ' ' && !isUpper(text[groupEnd - 1])));
            if (first < groupEnd
                    && !plainWord
                    && !(hasDigit && previousHasDigit && glued(previousEnd, first))
                    && !isIsoDate(first)) {
                runsFrom(first, listener);
            }
            previousHasDigit = hasDigit;
            previousEnd = groupEnd;
            at = groupEnd;
        }
    }

    private void runsFrom(int first, Listener listener) {
        length = 0;
        int layout = 0;
        int dots = 0;
        int at = first;
        for (int groups = 1; groups <= MOST_GROUPS; groups++) {
            int groupEnd = groupEnd(at);
            if (length + groupEnd - at > LONGEST_IDENTIFIER) {
                return;
            }
            boolean hasDigit = hasDigit(at, groupEnd);
            for (int next = at; next < groupEnd; next++) {
                canonical[length++] = lower(text[next]);
            }
            layout = layout * 31 + groupEnd - at;
            int next = nextGroup(groupEnd);
            boolean nextHasDigit = next >= 0 && hasDigit(next, groupEnd(next));
            if (!(hasDigit && nextHasDigit && glued(groupEnd, next)) && judge(groups, dots, layout)) {
                start = first;
                end = groupEnd;
                listener.found(this);
            }
            // A space joins the groups of a card or an IBAN, but not the words of a sentence.
            if (next < 0
                    || (text[next - 1] == ' '
                            && !((hasDigit || isUpper(text[groupEnd - 1]))
                                    && (nextHasDigit || isUpper(text[groupEnd(next) - 1]))))) {
                return;
            }
            dots += text[groupEnd] == '.' ? 1 : 0;
            at = next;
        }
    }

    private boolean judge(int groups, int dots, int layout) {
        if (length < SHORTEST_WITH_LETTERS) {
            return false;
        }
        int digits = 0;
        int zeros = 0;
        int seen = 0;
        for (int at = 0; at < length; at++) {
            if (isDigit(canonical[at])) {
                digits++;
                zeros += canonical[at] == '0' ? 1 : 0;
                seen |= 1 << (canonical[at] - '0');
            }
        }
        if (digits < length) {
            shape = length | 0x80;
            odds = Math.min(CERTAIN, digits);
            bareOdds = odds;
            return digits >= FEWEST_DIGITS_WITH_LETTERS && Integer.bitCount(seen) > 1;
        }
        if (dots == 0 && isCard()) {
            shape = 0;
            odds = CERTAIN;
            bareOdds = CERTAIN;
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

    /** Such as 12-JAN-2020, which identifies nobody. It is slow, so it is asked last. */
    boolean isNamedDate() {
        return odds < FEWEST_DIGITS_ALONE && NAMED_DATE.matcher(spelled()).matches();
    }

    /** Whole columns hold nothing else. SQLite and files put one byte before each value. */
    private boolean isTime() {
        int at = text[from] < ' ' ? from + 1 : from;
        return isIsoDate(at)
                && (to == at + 10 || (to >= at + 16 && text[at + 13] == ':' && isDigit(text[to - 1]) && to <= at + 19));
    }

    private boolean isIsoDate(int at) {
        return at + 10 <= to
                && text[at + 4] == '-'
                && text[at + 7] == '-'
                && (text[at] == '1' || text[at] == '2')
                && isDigit(text[at + 9])
                && (at + 10 == to || (!isDigit(text[at + 10]) && text[at + 10] != '-'));
    }

    /** Where the next group starts, if no more than two separators lead to it; else -1. */
    private int nextGroup(int groupEnd) {
        int at = groupEnd;
        while (at < to && at - groupEnd < 2 && " -./()_".indexOf(text[at]) >= 0) {
            at++;
        }
        boolean sentenceEnds = at - groupEnd == 2 && text[groupEnd] == '.';
        return at > groupEnd && at < to && isAlphanumeric(text[at]) && !sentenceEnds ? at : -1;
    }

    private boolean glued(int groupEnd, int next) {
        return next == groupEnd + 1 && (text[groupEnd] == '-' || text[groupEnd] == '.');
    }

    private int groupEnd(int first) {
        int at = first;
        while (at < to && isAlphanumeric(text[at])) {
            at++;
        }
        return at;
    }

    private boolean hasDigit(int first, int last) {
        for (int at = first; at < last; at++) {
            if (isDigit(text[at])) {
                return true;
            }
        }
        return false;
    }

    /** In JSON, a word may follow the n of a line break. */
    private int afterEscape(int at) {
        return at > from && text[at - 1] == '\\' && "nrt".indexOf(text[at]) >= 0 ? at + 1 : at;
    }

    /** A letter or digit of any script. UTF-8 keeps most other signs under four first bytes. */
    private boolean isWord(int at) {
        if (text[at] >= 0) {
            return isAlphanumeric(text[at]);
        }
        int lead = at;
        while (lead > from && at - lead < 3 && (text[lead] & 0xc0) == 0x80) {
            lead--;
        }
        int first = text[lead] & 0xff;
        return first != 0xc2 && first != 0xe2 && first != 0xe3 && first < 0xef;
    }

    private static boolean isAlphanumeric(byte sign) {
        return isDigit(sign) || ((sign | ' ') >= 'a' && (sign | ' ') <= 'z');
    }

    private static boolean isDigit(byte sign) {
        return sign >= '0' && sign <= '9';
    }

    private static boolean isUpper(byte sign) {
        return sign >= 'A' && sign <= 'Z';
    }

    private static byte lower(byte sign) {
        return isUpper(sign) ? (byte) (sign | ' ') : sign;
    }
}
