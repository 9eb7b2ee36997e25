package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.plumbing.Digest;
import java.util.List;
import java.util.stream.IntStream;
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

    /** A digest covers the value with 200 other numbers in place of 100, in a wide column and a narrow one. */
    @ParameterizedTest
    @CsvFileSource(resources = "frozen-digests.txt", delimiter = '|', numLinesToSkip = 1, encoding = "UTF-8")
    void outputsUnderParametersNeverChange(
            String algorithm, String parameters, String value, String expected, String digest) {
        Column column = Column.with(algorithm, parameters == null ? new String[0] : parameters.split("[ =]"));
        List<String> values = IntStream.range(100, 300)
                .mapToObj(n -> value.replace("100", "" + n))
                .toList();
        int narrow = value.length();
        assertThat(column.apply(value) + "|"
                        + Digest.brief(column.apply(values) + ""
                                + column.ofLength(narrow).apply(values)))
                .isEqualTo(expected + "|" + digest);
    }
}
