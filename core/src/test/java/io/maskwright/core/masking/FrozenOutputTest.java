package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Users join databases that were masked years apart. If this fails, fix the code and not the expected values. */
class FrozenOutputTest {
    @ParameterizedTest
    @CsvFileSource(resources = "frozen-outputs.txt", delimiter = '|', numLinesToSkip = 1, encoding = "UTF-8")
    void outputsNeverChange(String algorithm, Integer maxLength, String value, String expected) {
        assertThat(Column.of(algorithm)
                        .ofLength(maxLength == null ? Shape.UNLIMITED : maxLength)
                        .apply(value))
                .isEqualTo(expected);
    }
}
