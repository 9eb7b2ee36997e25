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
 * @param digits how many significant digits a floating-point type keeps; 0 for any other
 */
public record NumberLimits(BigDecimal lowest, BigDecimal highest, int decimals, int digits) {
    /** A bare float has eight bytes in SQL Server, but is taken for the four that it has in MySQL. */
    private static final Pattern SINGLE = Pattern.compile("(real|binary_float|float(\\(\\d+,\\d+\\))?)( .*)?");

    private static final Pattern DOUBLE = Pattern.compile("(binary_)?double.*");
    private static final int SINGLE_DIGITS = 6;
    private static final int DOUBLE_DIGITS = 15;
    /** Every floating-point type holds the whole numbers up to this. */
    private static final BigDecimal LAST_WHOLE = BigDecimal.valueOf(1 << 24);

    private static final Pattern FIXED = Pattern.compile(
            "(?:decimal|numeric|number|(?:float|double)(?=\\(\\d+,))\\((\\d{1,4})(?:, ?(-?\\d{1,4}))?\\).*");
    private static final Map<String, Integer> BITS =
            Map.of("tinyint", 8, "smallint", 16, "mediumint", 24, "int", 32, "integer", 32, "bigint", 64);
    private static final int MOST_SPELLED = 30;
    /** For whole numbers and money of no stated size. */
    private static final BigDecimal HUGE = BigDecimal.TEN.pow(38);

    /** What all of the types hold; null if none of them sets a limit. */
    public static @Nullable NumberLimits of(Collection<ColumnType> types) {
        return types.stream()
                .flatMap(type -> of(type).stream())
                .reduce((one, other) -> new NumberLimits(
                        one.lowest.max(other.lowest),
                        one.highest.min(other.highest),
                        Math.min(one.decimals, other.decimals),
                        one.digits == 0 || other.digits == 0
                                ? one.digits + other.digits
                                : Math.min(one.digits, other.digits)))
                .orElse(null);
    }

    private static Optional<NumberLimits> of(ColumnType type) {
        if (type.kind() != ValueKind.INTEGER && type.kind() != ValueKind.DECIMAL) {
            return Optional.empty();
        }
        String base = type.base().toLowerCase(Locale.ROOT);
        boolean unsigned = base.contains("unsigned");
        int digits = SINGLE.matcher(base).matches()
                ? SINGLE_DIGITS
                : DOUBLE.matcher(base).matches() ? DOUBLE_DIGITS : 0;
        Matcher fixed = FIXED.matcher(base);
        if (fixed.matches()) {
            int scale = fixed.group(2) == null ? 0 : Integer.parseInt(fixed.group(2));
            BigDecimal highest = new BigDecimal(
                    BigInteger.TEN.pow(Integer.parseInt(fixed.group(1))).subtract(BigInteger.ONE), scale);
            return Optional.of(new NumberLimits(unsigned ? BigDecimal.ZERO : highest.negate(), highest, scale, digits));
        }
        if (digits > 0) {
            int exponent = digits == SINGLE_DIGITS ? 37 : 307;
            BigDecimal highest = BigDecimal.TEN.pow(exponent);
            return Optional.of(
                    new NumberLimits(unsigned ? BigDecimal.ZERO : highest.negate(), highest, exponent, digits));
        }
        // In capitals it is SQLite's affinity, which has eight bytes whatever the declared type.
        boolean affinity = type.base().equals("INTEGER");
        Integer bits = BITS.get(affinity ? "bigint" : base.split("[ (]", 2)[0]);
        if (bits != null) {
            BigDecimal half = BigDecimal.valueOf(2).pow(bits - 1);
            // A bare tinyint is signed in one database and unsigned in another, which then has the last word.
            boolean full = unsigned || (!affinity && type.declared().equals("tinyint"));
            return Optional.of(new NumberLimits(
                    unsigned ? BigDecimal.ZERO : half.negate(),
                    (full ? half.add(half) : half).subtract(BigDecimal.ONE),
                    0,
                    0));
        }
        return type.kind() == ValueKind.INTEGER || base.endsWith("money")
                ? Optional.of(new NumberLimits(HUGE.negate(), HUGE, type.kind() == ValueKind.INTEGER ? 0 : 2, 0))
                : Optional.empty();
    }

    boolean holds(BigDecimal number) {
        return number.compareTo(lowest) >= 0
                && number.compareTo(highest) <= 0
                && (number.scale() <= decimals
                        || number.signum() == 0
                        || number.stripTrailingZeros().scale() <= decimals)
                && (digits == 0 || keepsDigits(number.stripTrailingZeros()));
    }

    private boolean keepsDigits(BigDecimal number) {
        return number.precision() <= digits
                || (number.scale() <= 0 && number.abs().compareTo(LAST_WHOLE) <= 0);
    }

    /** To complete "The column takes ...". */
    String inWords() {
        String range = " from " + lowest.toPlainString() + " to " + highest.toPlainString() + " with "
                + Math.max(0, decimals) + " decimals";
        return "numbers"
                + (digits == 0
                        ? range
                        : " of up to " + digits + " significant digits"
                                + (highest.precision() > MOST_SPELLED ? "" : range));
    }
}
