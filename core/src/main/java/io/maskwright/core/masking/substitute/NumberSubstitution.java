package io.maskwright.core.masking.substitute;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Moves a number to a keyed neighbour that has the same sign and no more digits on either side of the point. */
public final class NumberSubstitution implements Substitution {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,400}(\\.\\d{1,400})?");

    /** The numbers between which a result must lie. Both are included. */
    public record Range(BigDecimal lowest, BigDecimal highest) {}

    private final SipHash hash;
    private final Function<BigDecimal, Range> reach;
    private final List<BigDecimal> ceilings;

    /**
     * Prepares the substitution.
     *
     * @param reach where a value may move
     * @param ceilings magnitudes that a result exceeds only if the value did
     */
    public NumberSubstitution(Keys keys, Function<BigDecimal, Range> reach, List<BigDecimal> ceilings) {
        this.hash = keys.hash("neighbour");
        this.reach = reach;
        this.ceilings = ceilings;
    }

    /** The smallest step that keeps a number's decimals. */
    public static BigDecimal step(BigDecimal value) {
        return BigDecimal.ONE.movePointLeft(Math.max(0, value.scale()));
    }

    @Override
    public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
        String text = new String(bytes, start, end - start, ISO_8859_1);
        if (!NUMBER.matcher(text).matches()) {
            out.append(bytes, start, end);
            return text.equals("NaN") || Ascii.isInfinity(bytes, start, end);
        }
        BigDecimal value = new BigDecimal(text).stripTrailingZeros();
        out.append((value.signum() == 0 ? text : neighbour(value).toPlainString()).getBytes(ISO_8859_1));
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
                .min(BigDecimal.TEN
                        .pow(Math.max(0, size.precision() - size.scale()))
                        .subtract(step))
                .setScale(step.scale(), RoundingMode.FLOOR);
        for (BigDecimal ceiling : ceilings) {
            highest = size.compareTo(ceiling) <= 0 ? highest.min(ceiling) : highest;
        }
        BigInteger others =
                highest.subtract(lowest).movePointRight(step.scale()).toBigInteger();
        BigDecimal chosen;
        if (others.signum() <= 0) {
            // Leaving the range is better than staying in clear.
            chosen = size.compareTo(step) > 0 ? size.subtract(step) : size.add(step);
        } else {
            byte[] plain = value.toPlainString().getBytes(ISO_8859_1);
            BigInteger steps = others.multiply(BigInteger.valueOf(hash.hash(plain, 0, plain.length) >>> 1))
                    .shiftRight(Long.SIZE - 1);
            chosen = lowest.add(new BigDecimal(steps, step.scale()));
            chosen = chosen.compareTo(size) < 0 ? chosen : chosen.add(step);
        }
        return (negative ? chosen.negate() : chosen).stripTrailingZeros();
    }
}
