package io.maskwright.core.masking.substitute;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.Decimals;
import io.maskwright.core.masking.text.TextBuffer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;

/** Moves a number to a keyed neighbour that has the same sign and no more digits on either side of the point. */
public final class NumberSubstitution implements Substitution {
    /** The numbers between which a result must lie. Both are included. */
    public record Range(BigDecimal lowest, BigDecimal highest) {}

    private final SipHash hash;
    private final Function<BigDecimal, Range> reach;
    private final List<BigDecimal> ceilings;

    /**
     * Prepares the substitution.
     *
     * @param reach where a value may move
     * @param ceilings rising magnitudes that a result exceeds only if the value did
     */
    public NumberSubstitution(Keys keys, Function<BigDecimal, Range> reach, List<BigDecimal> ceilings) {
        this.hash = keys.hash("neighbour");
        this.reach = reach;
        this.ceilings = ceilings;
    }

    /** The smallest step that keeps a number's decimals. */
    public static BigDecimal step(BigDecimal value) {
        return BigDecimal.valueOf(1, Math.max(0, value.scale()));
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        BigDecimal value = Decimals.parse(bytes, start, end);
        if (value == null || value.signum() == 0) {
            out.append(bytes, start, end);
            return value != null || Decimals.isNotFinite(bytes, start, end);
        }
        Decimals.append(neighbour(value.scale() < 0 ? value.setScale(0) : value), out);
        return true;
    }

    private BigDecimal neighbour(BigDecimal value) {
        BigDecimal step = step(value);
        BigDecimal size = value.abs();
        Range range = reach.apply(value);
        boolean negative = value.signum() < 0;
        BigDecimal lowest = (negative ? range.highest().negate() : range.lowest())
                .max(step)
                .setScale(step.scale(), RoundingMode.CEILING);
        BigDecimal highest = (negative ? range.lowest().negate() : range.highest())
                .min(BigDecimal.valueOf(1, Math.min(0, size.scale() - size.precision()))
                        .subtract(step))
                .setScale(step.scale(), RoundingMode.FLOOR);
        for (BigDecimal ceiling : ceilings) {
            if (size.compareTo(ceiling) <= 0) {
                highest = highest.min(ceiling);
                break;
            }
        }
        BigDecimal others = highest.subtract(lowest).movePointRight(step.scale());
        BigDecimal chosen;
        if (others.signum() <= 0) {
            // Leaving the range is better than staying in clear.
            chosen = size.compareTo(step) > 0 ? size.subtract(step) : size.add(step);
        } else {
            byte[] plain = value.toPlainString().getBytes(ISO_8859_1);
            chosen = lowest.add(share(others, hash.hash(plain, 0, plain.length) >>> 1, step.scale()));
            chosen = chosen.compareTo(size) < 0 ? chosen : chosen.add(step);
        }
        return negative ? chosen.negate() : chosen;
    }

    /** So many of the steps as 63 bits, read as a fraction, say. */
    private static BigDecimal share(BigDecimal steps, long bits, int scale) {
        return steps.precision() <= Decimals.DIGITS_IN_A_LONG
                ? BigDecimal.valueOf(Math.multiplyHigh(2 * steps.longValue(), bits), scale)
                : new BigDecimal(
                        steps.toBigInteger().multiply(BigInteger.valueOf(bits)).shiftRight(Long.SIZE - 1), scale);
    }
}
