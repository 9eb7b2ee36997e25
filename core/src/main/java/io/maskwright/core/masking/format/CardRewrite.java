package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.Derangement;
import io.maskwright.core.masking.cipher.Words;

/** A card number. Keeps the two digits that tell the network, and the Luhn sum, be it right or wrong. */
public final class CardRewrite extends DigitRewrite {
    private static final int KEPT = 2;
    private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;

    private int luhnRemainder;
    private int ticket;

    public CardRewrite(Derangement derangement) {
        super(derangement);
    }

    @Override
    boolean accept(byte[] text, int from, int to) {
        return count >= 12 && count <= 19;
    }

    @Override
    public void submit() {
        luhnRemainder = (sumBeforeCheckDigit() + digits[count - 1] - '0') % 10;
        long tweak = (count * 100L + number(0, KEPT)) * 10 + luhnRemainder;
        ticket = permute(powerOfTen(count - KEPT - 1), tweak, number(KEPT, count - 1));
    }

    @Override
    void replaceDigits() {
        setNumber(KEPT, count - 1, permuted(ticket));
        digits[count - 1] = (byte) ('0' + (1000 + luhnRemainder - sumBeforeCheckDigit()) % 10);
    }

    /** Luhn's sum, eight digits at a time. */
    private int sumBeforeCheckDigit() {
        int length = count - 1;
        long doubledBytes = length % 2 == 0 ? ~EVEN_BYTES : EVEN_BYTES;
        long sums = 0;
        int at = 0;
        while (at < length) {
            long text = Words.getUpTo(digits, at, length);
            long all = text & (0x0F * Words.EACH_BYTE);
            long doubled = all & doubledBytes;
            long fiveOrMore = ((doubled + 3 * Words.EACH_BYTE) >>> 3) & Words.EACH_BYTE;
            sums += all + doubled - 9 * fiveOrMore;
            at += Long.BYTES;
        }
        return (int) ((sums * Words.EACH_BYTE) >>> 56);
    }
}
