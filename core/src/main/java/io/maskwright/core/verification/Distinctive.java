package io.maskwright.core.verification;

import static io.maskwright.core.masking.text.Ascii.isDigit;
import static io.maskwright.core.masking.text.Ascii.isLetterOrDigit;
import static io.maskwright.core.masking.text.Ascii.isUpper;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.text.Ascii;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds what could identify a person by itself in text: email addresses, card numbers, and identifiers with many digits.
 * Letter case and the separators between an identifier's groups do not count. One thread uses an instance at a time.
 */
public final class Distinctive {
    private static final int LONGEST_IDENTIFIER = 64;
    private static final int MOST_GROUPS = 9;

    interface Listener {
        /** The token is valid until the call returns. */
        void found(Token token);
    }

    private final Token token = new Token();
    private byte[] text = new byte[0];
    private int from;
    private int to;

    private int start;
    private int end;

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
        Distinctive scanner = new Distinctive();
        scanner.scan(bytes, 0, bytes.length, false, token -> hidden.set(scanner.start, scanner.end));
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (int next = hidden.nextSetBit(0); next >= 0; next = hidden.nextSetBit(at)) {
            out.append(new String(bytes, at, next - at, UTF_8)).append(mark);
            at = hidden.nextClearBit(next);
        }
        return out.append(new String(bytes, at, bytes.length - at, UTF_8)).toString();
    }

    /** The email addresses in a text, as {@link Token#spelled} gives them. */
    static Set<String> emails(String words) {
        byte[] bytes = words.getBytes(UTF_8);
        Set<String> found = new HashSet<>();
        new Distinctive().scan(bytes, 0, bytes.length, true, token -> found.add(token.spelled()));
        return found;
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
        if (last - first <= Token.LONGEST) {
            scan(bytes, first, last, false, found -> {
                if (start == wholeStart && end == wholeEnd) {
                    listener.found(found);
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
            digits += Integer.bitCount(Ascii.digitBit(bytes[at]));
            highest = Math.max(highest, bytes[at]);
            if (bytes[at] == '@' && email(at)) {
                listener.found(token);
            }
        }
        int fewest = highest >= 'A' ? Token.FEWEST_DIGITS_WITH_LETTERS : Token.FEWEST_DIGITS_ALONE;
        if (!emailsOnly && digits >= fewest && last - first >= Token.SHORTEST_WITH_LETTERS) {
            identifiers(listener);
        }
    }

    private boolean email(int sign) {
        start = sign;
        while (start > from
                && sign - start < Token.LONGEST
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
                && end - sign < Token.LONGEST
                && (isWord(end) || text[end] == '.' || text[end] == '-' || text[end] == '_')) {
            end++;
        }
        while (end > sign + 1 && !isWord(end - 1)) {
            end--;
        }
        if (start == sign || end - sign < 4 || end - start > Token.LONGEST) {
            return false;
        }
        token.setEmail(text, start, end);
        return true;
    }

    /** Tries each run of groups that does not cut through a number such as 12-34. */
    private void identifiers(Listener listener) {
        int at = from;
        int previousEnd = -1;
        boolean previousHasDigit = false;
        while (at < to) {
            if (!isLetterOrDigit(text[at])) {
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
        token.clear();
        int layout = 0;
        int dots = 0;
        int at = first;
        for (int groups = 1; groups <= MOST_GROUPS; groups++) {
            int groupEnd = groupEnd(at);
            if (token.length() + groupEnd - at > LONGEST_IDENTIFIER) {
                return;
            }
            boolean hasDigit = hasDigit(at, groupEnd);
            token.append(text, at, groupEnd);
            layout = layout * 31 + groupEnd - at;
            int next = nextGroup(groupEnd);
            boolean nextHasDigit = next >= 0 && hasDigit(next, groupEnd(next));
            if (!(hasDigit && nextHasDigit && glued(groupEnd, next)) && token.rate(groups, dots, layout)) {
                start = first;
                end = groupEnd;
                listener.found(token);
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
        return at > groupEnd && at < to && isLetterOrDigit(text[at]) && !sentenceEnds ? at : -1;
    }

    private boolean glued(int groupEnd, int next) {
        return next == groupEnd + 1 && (text[groupEnd] == '-' || text[groupEnd] == '.');
    }

    private int groupEnd(int first) {
        int at = first;
        while (at < to && isLetterOrDigit(text[at])) {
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
            return isLetterOrDigit(text[at]);
        }
        int lead = at;
        while (lead > from && at - lead < 3 && (text[lead] & 0xc0) == 0x80) {
            lead--;
        }
        int first = text[lead] & 0xff;
        return first != 0xc2 && first != 0xe2 && first != 0xe3 && first < 0xef;
    }
}
