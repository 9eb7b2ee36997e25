package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.SymbolCipher;
import io.maskwright.core.masking.text.Ascii;

/**
 * A UUID. Keeps the version and variant digits, and how many of the others are letters, which is what it takes to put
 * any case pattern back. Where the letters stand is masked too: that pattern alone would identify a UUID.
 */
final class UuidRewrite extends SymbolRewrite {
    private static final int VERSION = 14;
    private static final int VARIANT = 19;
    private static final int MASKED = 30;

    /** The highest bit of a letter, which no digit has. */
    private static final int LETTER_BIT = 6;

    private static final int[] OFFSETS = new int[MASKED];
    private static final int[][] BINOMIALS = new int[MASKED + 1][MASKED + 1];

    static {
        int next = 0;
        for (int offset = 0; offset < Syntax.UUID_LENGTH; offset++) {
            if (!Syntax.isUuidHyphen(offset) && offset != VERSION && offset != VARIANT) {
                OFFSETS[next++] = offset;
            }
        }
        for (int n = 0; n <= MASKED; n++) {
            BINOMIALS[n][0] = 1;
            for (int k = 1; k <= n; k++) {
                BINOMIALS[n][k] = BINOMIALS[n - 1][k - 1] + BINOMIALS[n - 1][k];
            }
        }
    }

    private final byte[] letters = new byte[MASKED];
    private final byte[] digits = new byte[MASKED];

    UuidRewrite(SymbolCipher cipher) {
        super(cipher);
    }

    @Override
    void walk() {
        int letterCount = 0;
        // The rank of the letters' positions in the combinatorial number system.
        int arrangement = 0;
        for (int i = 0; i < MASKED; i++) {
            byte code = bytes[start + OFFSETS[i]];
            // Written to both and counted in one, since a branch would be mispredicted half the time.
            int letter = code >> LETTER_BIT;
            digits[i - letterCount] = code;
            letters[letterCount] = code;
            letterCount += letter;
            arrangement += letter * BINOMIALS[i][letterCount];
        }
        keep(Ascii.toLower(bytes[start + VERSION]));
        keep(Ascii.toLower(bytes[start + VARIANT]));
        arrangement = exchange('U', arrangement, BINOMIALS[MASKED][letterCount]);
        for (int i = 0; i < letterCount; i++) {
            int first = Ascii.isUpper(letters[i]) ? 'A' : 'a';
            letters[i] = (byte) (first + exchange('a', letters[i] - first, 6));
        }
        for (int i = 0; i < MASKED - letterCount; i++) {
            digits[i] = (byte) ('0' + exchange('0', digits[i] - '0', 10));
        }
        if (writing()) {
            arrange(arrangement, letterCount);
        }
    }

    private void arrange(int arrangement, int letterCount) {
        int rest = arrangement;
        int lettersLeft = letterCount;
        for (int i = MASKED - 1; i >= 0; i--) {
            if (lettersLeft > 0 && rest >= BINOMIALS[i][lettersLeft]) {
                rest -= BINOMIALS[i][lettersLeft];
                bytes[start + OFFSETS[i]] = letters[--lettersLeft];
            } else {
                bytes[start + OFFSETS[i]] = digits[i - lettersLeft];
            }
        }
    }
}
