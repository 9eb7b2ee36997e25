package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    @Test
    void anIntegerIsSpelledAsJavaDoesAndReadBack() {
        Random random = new Random(1);
        Values values = new Values(0, 0);
        LongStream.concat(
                        LongStream.of(
                                0,
                                -1,
                                9,
                                10,
                                999_999_999_999_999_999L,
                                1_000_000_000_000_000_000L,
                                Long.MAX_VALUE,
                                Long.MIN_VALUE),
                        random.longs(2000).map(bits -> bits >> random.nextInt(Long.SIZE)))
                .forEach(number -> {
                    values.add(number);
                    assertThat(values.text(values.count() - 1)).isEqualTo(Long.toString(number));
                    assertThat(values.integer(values.count() - 1)).hasValue(number);
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-",
                "-0",
                "007",
                "+1",
                "1.0",
                "1 ",
                "9223372036854775808",
                "-9223372036854775809",
                "18446744073709551617"
            })
    void anyOtherSpellingIsNoInteger(String text) {
        assertThat(Values.of(List.of(text)).integer(0)).isEmpty();
    }
}
