package io.maskwright.core.masking.cipher;

/**
 * The strings of {@code length} numerals that FF1 permutes, as two equal halves of at most 32 bits each.
 *
 * @param half how many values one half can take
 * @param reciprocal 2^64 / half, which turns the division in each round into a multiplication
 */
record Domain(int radix, int length, long half, long reciprocal) {
    private static final long MAX_RADIX = 65_535;
    /** Halves smaller than this mix too slowly. */
    private static final int MIN_RADIX = 4;

    static Domain of(int radix, int length) {
        long half = power(radix, length / 2);
        return new Domain(radix, length, half, Long.divideUnsigned(-1L, half));
    }

    /** A domain barely larger than {@code size}, so that few results fall outside it. The size is at most 9e18. */
    static Domain around(long size) {
        int length = size <= MAX_RADIX * MAX_RADIX ? 2 : 4;
        double root = length == 2 ? Math.sqrt((double) size) : Math.sqrt(Math.sqrt((double) size));
        int radix = Math.max(MIN_RADIX, (int) root - 1);
        while (power(radix, length) < size) {
            radix++;
        }
        return of(radix, length);
    }

    /** The bits, in whole bytes, that one half takes in a round's input. */
    int halfBits() {
        return (Long.SIZE - Long.numberOfLeadingZeros(half - 1) + 7) & ~7;
    }

    private static long power(int base, int exponent) {
        long result = 1;
        for (int i = 0; i < exponent; i++) {
            result *= base;
        }
        return result;
    }
}
