package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.masking.cipher.SipHash;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** The numbers with so many decimals in a range: {@code count} of them, from {@code lowest} up. */
record NumberGrid(BigDecimal lowest, BigInteger count, int decimals) {
    private static final int BITS_IN_ONE_HASH = 40;

    /** Both ends are included. */
    static NumberGrid between(BigDecimal from, BigDecimal to, int decimals) {
        return of(from, to.setScale(decimals, RoundingMode.FLOOR).add(BigDecimal.valueOf(1, decimals)), decimals);
    }

    /** The upper end is left out. */
    static NumberGrid of(BigDecimal from, BigDecimal below, int decimals) {
        BigDecimal lowest = from.setScale(decimals, RoundingMode.CEILING);
        return new NumberGrid(
                lowest,
                below.setScale(decimals, RoundingMode.CEILING).subtract(lowest).unscaledValue(),
                decimals);
    }

    boolean hasChoices() {
        return count.compareTo(BigInteger.TWO) >= 0;
    }

    /** The numbers at either end are the largest and the longest, and one of each pair has all the decimals. */
    boolean fits(Shape shape) {
        return Stream.of(
                        BigInteger.ZERO, BigInteger.ONE, count.subtract(BigInteger.TWO), count.subtract(BigInteger.ONE))
                .map(this::at)
                .allMatch(shape::holds);
    }

    /** A keyed pick that is not the value. */
    BigDecimal pick(SipHash hash, BigDecimal value) {
        byte[] text = value.toPlainString().getBytes(ISO_8859_1);
        long seed = hash.hash(text, 0, text.length);
        BigDecimal chosen = at(index(hash, seed));
        for (int attempt = 1; chosen.compareTo(value) == 0; attempt++) {
            chosen = at(index(hash, hash.hash(seed, -attempt)));
        }
        return chosen;
    }

    private BigInteger index(SipHash hash, long seed) {
        if (count.bitLength() <= BITS_IN_ONE_HASH) {
            return BigInteger.valueOf((seed >>> 1) % count.longValue());
        }
        ByteBuffer bits = ByteBuffer.allocate(Long.BYTES * (count.bitLength() / Long.SIZE + 2));
        while (bits.hasRemaining()) {
            bits.putLong(hash.hash(seed, bits.position()));
        }
        return new BigInteger(1, bits.array()).mod(count);
    }

    private BigDecimal at(BigInteger index) {
        return lowest.add(new BigDecimal(index, decimals));
    }
}
