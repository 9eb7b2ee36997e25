package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.ValueKind;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NumberShiftTest {
    @Test
    void anAmountStaysNearAndKeepsItsSignDigitsAndType() {
        List<String> amounts = Column.sample(
                20_000,
                random -> BigDecimal.valueOf(
                                (1L + random.nextInt(1 << random.nextInt(31))) * (random.nextBoolean() ? 1 : -1),
                                random.nextInt(3))
                        .stripTrailingZeros()
                        .toPlainString());

        List<String> masked = Column.of("Variance").assertChangesButKeeps(amounts, amount -> amount.startsWith("-"));

        assertThat(IntStream.range(0, amounts.size())).allSatisfy(at -> {
            BigDecimal before = new BigDecimal(amounts.get(at)).abs();
            BigDecimal after = new BigDecimal(masked.get(at)).abs();
            assertThat(after.subtract(before).abs())
                    .isLessThanOrEqualTo(before.multiply(new BigDecimal("0.2")).max(before.ulp()));
            assertThat(after.scale()).isLessThanOrEqualTo(before.scale());
            assertThat(masked.get(at).length())
                    .isLessThanOrEqualTo(amounts.get(at).length());
            assertThat(after.intValue() > Short.MAX_VALUE && before.intValue() < Short.MAX_VALUE)
                    .isFalse();
        });
    }

    @Test
    void anAmountKeepsWithinItsBounds() {
        Column bounded = new Column(
                Algorithms.resolve("Variance", Map.of("min", "100", "max", "110"), null), Shape.of(ValueKind.INTEGER));

        assertThat(bounded.assertChangesButKeeps(
                        IntStream.rangeClosed(100, 110)
                                .mapToObj(Integer::toString)
                                .toList(),
                        String::length))
                .allMatch(amount -> Integer.parseInt(amount) <= 110);
    }

    @Test
    void aCoordinateStaysOnTheGlobe() {
        List<String> degrees = Column.sample(
                5000,
                random -> BigDecimal.valueOf(89_700_001 + 10L * random.nextInt(29_999), 6)
                        .toPlainString());

        assertThat(Column.of("Coordinate").assertChangesButKeeps(degrees, value -> value.startsWith("-")))
                .allMatch(value -> Double.parseDouble(value) > 89.5 && Double.parseDouble(value) <= 90);
    }

    @Test
    void keepsZeroAndRefusesText() {
        assertThat(Column.of("Variance").apply(List.of("0", "NaN"))).containsExactly("0", "NaN");
        Column.of("Variance").assertRejects("1,200 EUR");
    }
}
