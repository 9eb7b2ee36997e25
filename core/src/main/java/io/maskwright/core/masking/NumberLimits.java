package io.maskwright.core.masking;

import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that a column stores exactly. Both ends are included.
 *
 * @param decimals how many digits may follow the point; negative where numbers are rounded to tens or more
 */
public record NumberLimits(BigDecimal lowest, BigDecimal highest, int decimals) {
    private static final Pattern FIXED =
            Pattern.compile("(?:decimal|numeric|number)\\((\\d{1,4})(?:, ?(-?\\d{1,4}))?\\).*");
    private static final Map<String, Integer> BITS =
            Map.of("tinyint", 8, "smallint", 16, "mediumint", 24, "int", 32, "integer", 32, "bigint", 64);
    /** For whole numbers and money of no stated size. */
    private static final BigDecimal HUGE = BigDecimal.TEN.pow(38);

    /** What all of the types hold; null if none of them sets a limit. */
    public static @Nullable NumberLimits of(Collection<ColumnType> types) {
        return types.stream()
                .flatMap(type -> of(type).stream())
                .reduce((one, other) -> new NumberLimits(
                        one.lowest.max(other.lowest),
                        one.highest.min(other.highest),
                        Math.min(one.decimals, other.decimals)))
                .orElse(null);
    }

    private static Optional<NumberLimits> of(ColumnType type) {
        if (type.kind() != ValueKind.INTEGER && type.kind() != ValueKind.DECIMAL) {
            return Optional.empty();
        }
        String base = type.base().toLowerCase(Locale.ROOT);
        boolean unsigned = base.contains("unsigned");
        Matcher fixed = FIXED.matcher(base);
        if (fixed.matches()) {
            int scale = fixed.group(2) == null ? 0 : Integer.parseInt(fixed.group(2));
            BigDecimal highest = new BigDecimal(
                    BigInteger.TEN.pow(Integer.parseInt(fixed.group(1))).subtract(BigInteger.ONE), scale);
            return Optional.of(new NumberLimits(unsigned ? BigDecimal.ZERO : highest.negate(), highest, scale));
        }
        Integer bits = BITS.get(base.split(" ", 2)[0]);
        if (bits != null) {
            BigDecimal half = BigDecimal.valueOf(2).pow(bits - 1);
            // A bare tinyint is signed in one database and unsigned in another, which then has the last word.
            boolean full = unsigned || type.declared().equals("tinyint");
            return Optional.of(new NumberLimits(
                    unsigned ? BigDecimal.ZERO : half.negate(),
                    (full ? half.add(half) : half).subtract(BigDecimal.ONE),
                    0));
        }
        return type.kind() == ValueKind.INTEGER || base.endsWith("money")
                ? Optional.of(new NumberLimits(HUGE.negate(), HUGE, type.kind() == ValueKind.INTEGER ? 0 : 2))
                : Optional.empty();
    }

    boolean holds(BigDecimal number) {
        return number.compareTo(lowest) >= 0
                && number.compareTo(highest) <= 0
                && (number.scale() <= decimals
                        || number.signum() == 0
                        || number.stripTrailingZeros().scale() <= decimals);
    }
}
