package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.SymbolCipher;
import io.maskwright.core.masking.text.Ascii;
import java.util.Arrays;
import java.util.List;

/**
 * A value masked as a string of symbols. One walk over the value serves to read the symbols and, the second time, to
 * replace them, so the two cannot disagree.
 */
abstract class SymbolRewrite implements Rewrite {
    // For each ASCII code. In a key, digits and letters take turns too freely for a branch to be predicted.
    private static final byte[] FIRST_OF_CLASS = new byte[128];
    private static final byte[] SIZE_OF_CLASS = new byte[128];

    static {
        for (String range : List.of("09", "AZ", "az")) {
            char first = range.charAt(0);
            int end = range.charAt(1) + 1;
            Arrays.fill(FIRST_OF_CLASS, first, end, (byte) first);
            Arrays.fill(SIZE_OF_CLASS, first, end, (byte) (end - first));
        }
    }

    byte[] bytes = {};
    int start;
    int end;

    private final SymbolCipher cipher;
    private boolean writing;

    SymbolRewrite(SymbolCipher cipher) {
        this.cipher = cipher;
    }

    /** Whether the value conforms. */
    boolean accept() {
        return true;
    }

    /** Replaces each symbol by its {@link #exchange}, and tells {@link #keep} of the rest. */
    abstract void walk();

    /** Completes the written value. Returns false if it left its class. */
    boolean finish() {
        return true;
    }

    @Override
    public final boolean read(byte[] text, int from, int to) {
        bytes = text;
        start = from;
        end = to;
        return accept();
    }

    @Override
    public final void submit() {
        writing = false;
        cipher.begin();
        walk();
        cipher.submit();
    }

    @Override
    public final boolean write() {
        writing = true;
        walk();
        return finish();
    }

    final boolean writing() {
        return writing;
    }

    final void keep(int code) {
        if (!writing) {
            cipher.keep(code);
        }
    }

    /** The symbol itself while reading, and its masked form while writing. */
    final int exchange(int alphabet, int symbol, int radix) {
        if (writing) {
            return cipher.next(symbol, radix);
        }
        cipher.keep(alphabet);
        cipher.read(symbol, radix);
        return symbol;
    }

    /** Exchanges an ASCII digit for a digit, or a letter for a letter in the same case. Returns false for the rest. */
    final boolean exchangeAscii(int at) {
        int code = bytes[at];
        int first = code < 0 ? 0 : FIRST_OF_CLASS[code];
        if (first == 0) {
            return false;
        }
        bytes[at] = (byte) (first + exchange(first | Ascii.CASE_BIT, code - first, SIZE_OF_CLASS[code]));
        return true;
    }

    /** Exchanges the byte for one of the {@code radix} codes from {@code first} on. */
    final void exchangeFrom(int first, int radix, int at) {
        bytes[at] = (byte) (first + exchange(first, bytes[at] - first, radix));
    }
}
