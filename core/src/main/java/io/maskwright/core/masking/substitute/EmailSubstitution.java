package io.maskwright.core.masking.substitute;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.FoldedText;
import io.maskwright.core.masking.text.LetterCase;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.WordList;

/**
 * An address in a domain that RFC 2606 reserves. Two names and a token hold over 80 bits of hash, so the odds of any
 * collision among a billion addresses are below one in a million.
 */
public final class EmailSubstitution implements Substitution {
    /** The length of "x@y.test". */
    public static final int MIN_LENGTH = 8;

    /** Five bits each. With few vowels, a token spells no words. */
    private static final byte[] TOKEN_CHARACTERS = ascii("0123456789bcdefghjklmnpqrstvwxyz");

    private static final int CHARACTERS_PER_HASH = 12;
    private static final int TOKEN_WITHOUT_NAMES = 16;
    private static final byte[][] DOMAINS = {ascii("@example.com"), ascii("@example.net"), ascii("@example.org")};
    private static final byte[] SHORT_SUFFIX = ascii(".test");

    private final WordList firstNames = WordList.firstNames();
    private final WordList lastNames = WordList.lastNames();
    private final FoldedText input = FoldedText.simple();
    private final SipHash hash;
    private final CasePattern casePattern;
    private final int maxLength;

    public EmailSubstitution(Keys keys, int maxLength) {
        hash = keys.hash("address");
        casePattern = new CasePattern(keys.hash("case"));
        this.maxLength = maxLength;
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        input.read(bytes, start, end);
        long nameBits = input.hash128(hash);
        long tokenBits = hash.secondWord();
        compose(nameBits, tokenBits, out);
        // Only in the narrowest columns are there few enough addresses for this to happen.
        while (input.resembles(out, 0)) {
            tokenBits = hash.hash(nameBits, tokenBits);
            compose(nameBits, tokenBits, out);
        }
        if (!input.isPlain()) {
            casePattern.transfer(bytes, start, end, out);
        }
        return true;
    }

    private void compose(long nameBits, long tokenBits, TextBuffer out) {
        out.truncate(0);
        appendName(firstNames, nameBits, out);
        appendName(lastNames, nameBits >>> 32, out);
        appendToken(tokenBits, CHARACTERS_PER_HASH, out);
        out.append(DOMAINS[(int) (tokenBits >>> 60) % DOMAINS.length]);
        if (out.length() > maxLength) {
            out.truncate(0);
            composeNarrow(nameBits, tokenBits, out);
        }
    }

    /** Gives up the names first and the familiar domain next, since bits matter more than looks. */
    private void composeNarrow(long nameBits, long tokenBits, TextBuffer out) {
        int spare = maxLength - TOKEN_WITHOUT_NAMES - DOMAINS[0].length;
        if (spare >= 2) {
            firstNames.appendWithin(spare - 1, nameBits >>> 32, out);
            LetterCase.LOWER.apply(out, 0);
            out.appendAscii('.');
        }
        int tokenLength = spare >= 0 ? TOKEN_WITHOUT_NAMES : maxLength - MIN_LENGTH + 1;
        appendToken(tokenBits, Math.min(tokenLength, CHARACTERS_PER_HASH), out);
        appendToken(nameBits, Math.max(0, tokenLength - CHARACTERS_PER_HASH), out);
        if (spare >= 0) {
            out.append(DOMAINS[0]);
        } else {
            out.appendAscii('@');
            appendToken(nameBits >>> 59, 1, out);
            out.append(SHORT_SUFFIX);
        }
    }

    /** A listed name has one capital, its first letter. */
    private static void appendName(WordList names, long bits, TextBuffer out) {
        int begin = out.length();
        names.append(bits, out);
        out.bytes()[begin] = (byte) Ascii.toLower(out.bytes()[begin]);
        out.appendAscii('.');
    }

    private static void appendToken(long bits, int length, TextBuffer out) {
        int at = out.reserve(length);
        byte[] text = out.bytes();
        for (int i = 0; i < length; i++) {
            text[at + i] = TOKEN_CHARACTERS[(int) (bits >>> (5 * i)) & 31];
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(US_ASCII);
    }
}
