package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AlgorithmsTest {
    static Stream<Algorithm> readingAlgorithms() {
        return Algorithms.all().stream()
                .filter(algorithm -> !algorithm.has(Trait.WRITES_NULL)
                        && !algorithm.has(Trait.TAKES_BYTES)
                        && !algorithm.has(Trait.READS_ROW)
                        && !algorithm.has(Trait.SEARCHES_ROW)
                        && !algorithm.has(Trait.NEEDS_LABELS));
    }

    @ParameterizedTest
    @MethodSource("readingAlgorithms")
    void keepsNullAndBlankAndIgnoresPadding(Algorithm algorithm) {
        String value = example(algorithm);
        Values masked = Column.of(algorithm.name())
                .masker()
                .mask(Values.of(Arrays.asList(null, "", " \t ", value, value + "  ")));
        assertThat(IntStream.range(0, 5).filter(masked::isNull)).containsExactly(0);
        assertThat(masked.text(1)).isEmpty();
        assertThat(masked.text(2)).isEqualTo(" \t ");
        assertThat(masked.text(4).stripTrailing()).isEqualTo(masked.text(3));
        assertThat(algorithm.has(Trait.LOOKUP) || masked.text(4).endsWith("  ")).isTrue();
    }

    @ParameterizedTest
    @MethodSource("readingAlgorithms")
    void dependsNotOnTheKindAndLeavesItsInputAlone(Algorithm algorithm) {
        Column column =
                Column.of(algorithm.name(), algorithm.name().equals("Constant") ? Map.of("value", "7") : Map.of());
        String value = example(algorithm);
        String masked = column.apply(value);
        assertThat(algorithm.accepts())
                .filteredOn(
                        kind -> algorithm.misfit(column.mask(), Shape.of(kind)).isEmpty())
                .allMatch(kind -> column.ofKind(kind).apply(value).equals(masked));
        Values input = Values.of(List.of(value));
        Masker other = algorithm.masker(MaskingKey.parse("ab".repeat(32)), column.mask(), column.shape());
        assertThat(other.mask(input).text(0)).isNotEqualTo(value);
        assertThat(input.text(0)).isEqualTo(value);
    }

    @Test
    void aMaskerRecoversFromAValueThatDoesNotConform() {
        Column phone = Column.of("Phone");
        Masker masker = phone.masker();
        assertThatThrownBy(() -> masker.mask(Values.of(List.of("555-0199 x1", "555-0100 x Bob"))))
                .isInstanceOf(NonConformantValue.class);
        assertThat(masker.mask(Values.of(List.of("555-0123"))).text(0)).isEqualTo(phone.apply("555-0123"));
    }

    @Test
    void nullWritesNullInAnyColumn() {
        Values masked = Column.of("Null").ofKind(ValueKind.OTHER).masker().mask(Values.of(List.of("a", "")));
        assertThat(IntStream.range(0, masked.count()).filter(masked::isNull)).containsExactly(0, 1);
    }

    @Test
    void resolvesSynonymsAndDefaults() {
        assertThat(Algorithms.all().stream().map(Algorithm::name)).doesNotHaveDuplicates();
        assertThat(Algorithms.resolve("FirstNameLookup", Map.of(), "nonsense"))
                .isEqualTo(new Mask("FirstName", Map.of(), null));
        assertThat(Algorithms.resolve("dlpx-core: Phone US", Map.of(), null).algorithm())
                .isEqualTo("Phone");
        assertThat(Algorithms.resolve("DateShiftVariable", Map.of(), "dd/MM/yyyy"))
                .isEqualTo(Algorithms.resolve("DateShift", Map.of("days", "0365"), "dd/MM/yyyy"))
                .isEqualTo(new Mask("DateShift", Map.of("days", "365"), "dd/MM/yyyy"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Emial     | days | 1    |             | Did you mean "Email"?
            Email     | days | 1    |             | It takes none
            DateShift | day  | 1    |             | Did you mean "days"?
            DateShift | days | 0    |             | from 1 to 36500
            DateShift | days | many |             | a whole number
            DateShift | days | 1    | YYYY-MM-dd  | cannot use "YYYY"
            DateShift | days | 1    | yyyy-mm-dd  | mm is minutes
            DateShift | days | 1    | dMyyyy      | is ambiguous
            DateShift | days | 1    | yyyyMMdd'T  | not closed
            """)
    void saysWhatIsWrong(String name, String parameter, String value, String format, String message) {
        assertThatThrownBy(() -> Algorithms.resolve(name, Map.of(parameter, value), format))
                .isInstanceOf(MaskwrightException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesOnlyColumnsThatNothingFits() {
        assertThat(misfit(Column.of("Email").ofLength(7))).contains("at least 8");
        assertThat(misfit(Column.of("DateShift").ofLength(9))).contains("at least 10");
        assertThat(misfit(Column.of("City").ofKind(ValueKind.UUID))).contains("type uuid", "Scramble", "Null");
        assertThat(misfit(Column.of("Email").ofLength(8))).isEmpty();
        assertThat(misfit(Column.of("FullName").ofLength(1))).isEmpty();
        assertThatThrownBy(Column.of("Email").ofLength(5)::masker).isInstanceOf(MaskwrightException.class);
    }

    private static String misfit(Column column) {
        return Algorithms.of(column.mask())
                .misfit(column.mask(), column.shape())
                .orElse("");
    }

    private static String example(Algorithm algorithm) {
        return algorithm.example().orElseThrow().value();
    }
}
