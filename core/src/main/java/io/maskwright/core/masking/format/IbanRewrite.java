package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.SymbolCipher;
import io.maskwright.core.masking.text.Ascii;

/** An IBAN. Keeps the country and the mod-97 remainder, be it right or wrong. Separators and case decide nothing. */
public final class IbanRewrite extends SymbolRewrite {
    private static final int MODULUS = 97;
    private static final int MIN_ACCOUNT = 11;
    private static final int MAX_ACCOUNT = 30;

    private int countryStart;
    private int checkStart;
    private int check;
    private int remainder;

    public IbanRewrite(SymbolCipher cipher) {
        super(cipher);
    }

    @Override
    boolean accept() {
        countryStart = skipSeparators(start);
        checkStart = skipSeparators(Math.min(countryStart + 2, end));
        if (Ascii.skipDigits(bytes, checkStart, end) < checkStart + 2
                || !Ascii.isLetter(bytes[countryStart])
                || !Ascii.isLetter(bytes[countryStart + 1])) {
            return false;
        }
        int symbols = 0;
        for (int at = skipSeparators(checkStart + 2); at < end; at = skipSeparators(at + 1)) {
            if (!Ascii.isLetterOrDigit(bytes[at])) {
                return false;
            }
            symbols++;
        }
        check = (int) Ascii.number(bytes, checkStart, checkStart + 2);
        remainder = (remainderWithoutCheck() + check) % MODULUS;
        return symbols >= MIN_ACCOUNT && symbols <= MAX_ACCOUNT;
    }

    @Override
    void walk() {
        keep(Ascii.toLower(bytes[countryStart]));
        keep(Ascii.toLower(bytes[countryStart + 1]));
        keep(hasPossibleCheck() ? remainder : MODULUS + check);
        for (int at = checkStart + 2; at < end; at++) {
            exchangeAscii(at);
        }
    }

    @Override
    boolean finish() {
        if (hasPossibleCheck()) {
            int masked = 2 + Math.floorMod(remainder - remainderWithoutCheck() - 2, MODULUS);
            Ascii.setNumber(bytes, checkStart, checkStart + 2, masked);
        }
        return true;
    }

    /** 00, 01 and 99 are never issued. They are kept, since they share their remainders with 97, 98 and 02. */
    private boolean hasPossibleCheck() {
        return check >= 2 && check <= 98;
    }

    private int remainderWithoutCheck() {
        int ofAccount = extend(0, checkStart + 2, end);
        return extend(ofAccount, countryStart, countryStart + 2) * 100 % MODULUS;
    }

    private int extend(int remainderSoFar, int from, int to) {
        int result = remainderSoFar;
        for (int at = from; at < to; at++) {
            if (Ascii.isDigit(bytes[at])) {
                result = (result * 10 + bytes[at] - '0') % MODULUS;
            } else if (Ascii.isLetter(bytes[at])) {
                result = (result * 100 + Ascii.toLower(bytes[at]) - 'a' + 10) % MODULUS;
            }
        }
        return result;
    }

    private int skipSeparators(int from) {
        int at = from;
        while (at < end) {
            int length = Separators.lengthAt(bytes, at, end);
            if (length == 0) {
                break;
            }
            at += length;
        }
        return at;
    }
}
