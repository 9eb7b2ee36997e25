package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.Derangement;

/** A card number. Keeps the two digits that tell the network, and the Luhn sum, be it right or wrong. */
public final class CardRewrite extends DigitRewrite {
    private static final int KEPT = 2;
    private static final int[] DOUBLED = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};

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
        ticket = derangement.add(powerOfTen(count - KEPT - 1), tweak, number(KEPT, count - 1));
    }

    @Override
    void replaceDigits() {
        setNumber(KEPT, count - 1, derangement.result(ticket));
        digits[count - 1] = (byte) ('0' + (1000 + luhnRemainder - sumBeforeCheckDigit()) % 10);
    }

    private int sumBeforeCheckDigit() {
        int sum = 0;
        int at = count - 2;
        for (; at > 0; at -= 2) {
            sum += DOUBLED[digits[at] - '0'] + digits[at - 1] - '0';
        }
        return at == 0 ? sum + DOUBLED[digits[0] - '0'] : sum;
    }
}
