package io.maskwright.core.masking.text;

import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.cipher.Words;
import io.maskwright.core.masking.text.CaseFolding.Role;
import java.math.BigDecimal;
import java.util.Arrays;

/** A value with its case folded away, and a note of what the case was. Bytes that are not UTF-8 stay as they are. */
public final class FoldedText {
    private static final long HIGH_BITS = Words.EACH_BYTE << 7;
    private static final int SHARP_S = 0xDF;
    private static final int DOTTED_CAPITAL_I = 0x130;
    private static final int DOTLESS_I = 0x131;

    private final TextBuffer folded = new TextBuffer();
    private final boolean loose;
    private boolean hasCapitals;
    private boolean hasSmallLetters;
    private boolean ascii;

    private FoldedText(boolean loose) {
        this.loose = loose;
    }

    /** Folds each letter to one letter, so that text that databases tell apart stays apart. */
    public static FoldedText simple() {
        return new FoldedText(false);
    }

    /** Also reads the sharp s as "ss" and both Turkish i's as "i", so that a name matches its capitals. */
    public static FoldedText loose() {
        return new FoldedText(true);
    }

    public void read(byte[] source, int start, int end) {
        folded.truncate(0);
        folded.reserve(end - start + Long.BYTES);
        folded.truncate(end - start);
        byte[] target = folded.bytes();
        long capitals = 0;
        long smallLetters = 0;
        long allBits = 0;
        int at = start;
        while (at < end) {
            long word = Words.getUpTo(source, at, end);
            long capitalsHere = within(word, 'A', 'Z');
            capitals |= capitalsHere;
            smallLetters |= within(word, 'a', 'z');
            allBits |= word;
            Words.set(target, at - start, word | (capitalsHere >>> 2));
            at += Long.BYTES;
        }
        ascii = (allBits & HIGH_BITS) == 0;
        hasCapitals = ascii && capitals != 0;
        hasSmallLetters = ascii && smallLetters != 0;
        if (!ascii) {
            readAnyScript(source, start, end);
        }
    }

    public LetterCase letterCase() {
        return LetterCase.of(hasCapitals, hasSmallLetters);
    }

    /** Whether the value was ASCII and already in lower case. */
    public boolean isPlain() {
        return ascii && !hasCapitals;
    }

    public long hash(SipHash hash) {
        return hash.hash(folded.bytes(), 0, folded.length());
    }

    public long hash128(SipHash hash) {
        return hash.hash128(folded.bytes(), 0, folded.length());
    }

    /** A copy of the folded text. */
    public byte[] toBytes() {
        return Arrays.copyOf(folded.bytes(), folded.length());
    }

    boolean isNumber(BigDecimal number) {
        BigDecimal own = Decimals.parse(folded.bytes(), 0, folded.length());
        return own != null && own.compareTo(number) == 0;
    }

    boolean is(byte[] otherFolded) {
        return otherFolded.length == folded.length()
                && Arrays.equals(otherFolded, 0, otherFolded.length, folded.bytes(), 0, folded.length());
    }

    public int codePoints() {
        return ascii ? folded.length() : Utf8.codePoints(folded.bytes(), 0, folded.length());
    }

    /**
     * Whether the ASCII text from {@code start} on could be this value, case and accents aside. Any character outside
     * ASCII matches any other, provided that some character matches exactly.
     */
    public boolean resembles(TextBuffer candidate, int start) {
        return resembles(candidate.bytes(), start, candidate.length());
    }

    boolean resembles(byte[] candidate, int start, int end) {
        if (ascii && end - start != folded.length()) {
            return false;
        }
        boolean anyExact = false;
        int at = 0;
        int other = start;
        while (at < folded.length() && other < end) {
            int codePoint = Utf8.decode(folded.bytes(), at, folded.length());
            boolean exact = codePoint == Ascii.toLower(candidate[other++]);
            if (!exact && codePoint < 0x80) {
                return false;
            }
            anyExact |= exact;
            at += Utf8.width(codePoint);
        }
        return anyExact && at == folded.length() && other == end;
    }

    /** The high bit of each byte of an ASCII word that lies in the range. */
    private static long within(long word, int first, int last) {
        return (word + (0x80 - first) * Words.EACH_BYTE) & ~(word + (0x7f - last) * Words.EACH_BYTE) & HIGH_BITS;
    }

    private void readAnyScript(byte[] source, int start, int end) {
        folded.truncate(0);
        int at = start;
        while (at < end) {
            int codePoint = Utf8.decode(source, at, end);
            if (codePoint == Utf8.INVALID) {
                folded.append(source, at, at + 1);
            } else if (loose && (codePoint == DOTTED_CAPITAL_I || codePoint == DOTLESS_I)) {
                append(codePoint == DOTLESS_I ? 'i' : 'I');
            } else if (loose && CaseFolding.fold(codePoint) == SHARP_S) {
                folded.appendAscii('s');
                folded.appendAscii('s');
            } else {
                append(codePoint);
            }
            at += Utf8.width(codePoint);
        }
    }

    private void append(int codePoint) {
        Role role = CaseFolding.role(codePoint);
        hasCapitals |= role == Role.CAPITAL;
        hasSmallLetters |= role == Role.SMALL;
        folded.appendCodePoint(CaseFolding.fold(codePoint));
    }
}
