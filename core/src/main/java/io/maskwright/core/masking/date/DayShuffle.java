package io.maskwright.core.masking.date;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;

/**
 * A keyed permutation of the calendar that moves each day by 1 to {@code maxShift} days. The calendar is cut into blocks
 * of {@code maxShift + 1} days at a keyed offset, and each block is shuffled into one cycle.
 */
final class DayShuffle {
    /** Short blocks are shuffled and remembered several at a time, to keep the table of pages small. */
    private static final int MIN_PAGE_LENGTH = 256;

    private final SipHash hash;
    private final int blockLength;
    private final int pageLength;
    /** How many days of the first block lie before the calendar begins. */
    private final int offset;

    private final char[][] pages;

    DayShuffle(Keys keys, int maxShift) {
        hash = keys.hash("shuffle/".concat(Integer.toString(maxShift)));
        blockLength = maxShift + 1;
        pageLength = blockLength * ((MIN_PAGE_LENGTH + maxShift) / blockLength);
        offset = chooseOffset();
        pages = new char[(Days.COUNT + offset) / pageLength + 1][];
    }

    int next(int day) {
        int page = (day + offset) / pageLength;
        int pageStart = page * pageLength - offset;
        if (pages[page] == null) {
            pages[page] = shuffle(pageStart);
        }
        int shifted = pageStart + pages[page][day - pageStart];
        // With blocks of two, the odd number of days leaves the first or the last one alone.
        return shifted != day ? shifted : day == 0 ? 1 : day - 1;
    }

    /** Avoids a block of one day at either end of the calendar, where that is possible. */
    private int chooseOffset() {
        int chosen = SipHash.below(blockLength, hash.hash(-1, -1));
        while (blockLength > 2 && (chosen == blockLength - 1 || (Days.COUNT + chosen) % blockLength == 1)) {
            chosen = (chosen + 1) % blockLength;
        }
        return chosen;
    }

    private char[] shuffle(int pageStart) {
        char[] targets = new char[pageLength];
        for (int i = 0; i < pageLength; i++) {
            targets[i] = (char) i;
        }
        for (int block = 0; block < pageLength; block += blockLength) {
            int first = Math.max(block, -pageStart);
            int last = Math.min(block + blockLength, Days.COUNT - pageStart) - 1;
            // Sattolo's shuffle, which gives one cycle.
            for (int i = last; i > first; i--) {
                int other = first + SipHash.below(i - first, hash.hash((long) pageStart + i, 0));
                char swapped = targets[i];
                targets[i] = targets[other];
                targets[other] = swapped;
            }
        }
        return targets;
    }
}
