package io.maskwright.core.masking.format;

import io.maskwright.core.masking.cipher.Derangement;

/**
 * A US social security number. A valid one stays valid, an ITIN stays an ITIN, and an invalid one keeps its fault. The
 * area keeps its leading zeros, so a number that lost them in a numeric column masks like its full spelling.
 */
public final class SsnRewrite extends DigitRewrite {
    private static final int LENGTH = 9;
    private static final int SERIALS = 10_000;

    private static final int AREA_000 = 3;
    private static final int AREA_666 = 4;
    private static final int AREA_TAXPAYER = 5;
    private static final Partition AREAS = new Partition(1000, SsnRewrite::partOfArea);
    private static final Partition GROUPS = new Partition(100, group -> group == 0 ? 1 : 0);
    private static final Partition ANY_GROUP = new Partition(100, group -> 0);
    private static final Partition TAXPAYER_GROUPS = new Partition(100, group -> isItinGroup(group) ? 1 : 0);

    private final Fields fields = new Fields(this);

    public SsnRewrite(Derangement derangement) {
        super(derangement);
    }

    @Override
    boolean accept(byte[] text, int from, int to) {
        boolean lostZeros = count >= LENGTH - 2 && count < LENGTH && count == to - from && digits[0] != '0';
        return count == LENGTH || lostZeros;
    }

    @Override
    public void submit() {
        int number = (int) number(0, count);
        int group = number / SERIALS % 100;
        int serial = number % SERIALS;
        fields.first().set(AREAS, number / (100 * SERIALS));
        int area = fields.first().part();
        if (area >= AREA_000 || group == 0) {
            Partition groups = area == AREA_TAXPAYER ? TAXPAYER_GROUPS : area >= AREA_000 ? ANY_GROUP : GROUPS;
            fields.second().set(groups, group);
            fields.submit(0, serial, 0, SERIALS);
        } else {
            fields.second().set(GROUPS, group);
            if (serial == 0) {
                fields.submit(1, 0, 0, 1);
            } else {
                fields.submit(2, serial, 1, SERIALS);
            }
        }
    }

    @Override
    void replaceDigits() {
        long serial = fields.collect();
        setNumber(0, count, (fields.first().value() * 100L + fields.second().value()) * SERIALS + serial);
    }

    /** Parts 0 to 2 are the valid areas, by their leading zeros. */
    private static int partOfArea(int area) {
        if (area == 0 || area == 666) {
            return area == 0 ? AREA_000 : AREA_666;
        }
        if (area >= 100) {
            return area >= 900 ? AREA_TAXPAYER : 0;
        }
        return area >= 10 ? 1 : 2;
    }

    private static boolean isItinGroup(int group) {
        return (group >= 50 && group <= 65) || (group >= 70 && group != 89 && group != 93);
    }
}
