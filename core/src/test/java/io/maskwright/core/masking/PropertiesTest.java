package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.ValueKind;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every algorithm that has an example to what it says of itself, under each of its choices. */
class PropertiesTest {
    private static final MaskingKey OTHER_KEY = MaskingKey.parse("ab".repeat(32));
    private static final List<String> AWKWARD = List.of(
            "0",
            "1",
            "7",
            "18",
            "100",
            "-5",
            "0.5",
            "1000",
            "NaN",
            "infinity",
            "x",
            "A",
            "É",
            "---",
            "****",
            "::",
            "{}",
            "李雷",
            "😀",
            "ß",
            "REDACTED",
            "1990-01-01",
            "0001-01-01",
            "9999-12-31 23:59:59",
            "a b c d e f",
            "x, y");

    static Stream<Named<Column>> settings() {
        return Catalog.ALGORITHMS.stream()
                .flatMap(algorithm -> algorithm.example().stream().flatMap(example -> settings(algorithm, example)))
                .distinct()
                .map(column ->
                        Named.of(column.mask().algorithm() + column.mask().parameters(), column));
    }

    private static Stream<Column> settings(Algorithm algorithm, Algorithm.Example example) {
        Stream<Map<String, String>> choices = algorithm.parameters().stream()
                .flatMap(parameter -> parameter.choices().stream().map(choice -> Map.of(parameter.name(), choice)));
        return Stream.concat(Stream.of(Map.<String, String>of()), choices).map(choice -> {
            Map<String, String> parameters = new HashMap<>(example.parameters());
            parameters.putAll(choice);
            return Column.of(algorithm.name(), parameters);
        });
    }

    /** The example with some digits and letters changed, awkward values, and the results of all these. */
    private static List<String> values(Column column) {
        String example = Algorithms.of(column.mask()).example().orElseThrow().value();
        List<String> first = conforming(
                column,
                Stream.concat(Column.sample(150, random -> varied(example, random)).stream(), AWKWARD.stream()));
        assertThat(first).hasSizeGreaterThan(15);
        return conforming(column, Stream.concat(first.stream(), column.apply(first).stream()));
    }

    private static String varied(String example, Random random) {
        StringBuilder varied = new StringBuilder(example);
        for (int at = 0; at < varied.length(); at++) {
            char old = varied.charAt(at);
            if (Character.isLetterOrDigit(old) && random.nextInt(example.length()) < 3) {
                char base = Character.isDigit(old) ? '0' : Character.isUpperCase(old) ? 'A' : 'a';
                varied.setCharAt(at, (char) (base + random.nextInt(base == '0' ? 10 : 26)));
            }
        }
        return varied.toString();
    }

    private static List<String> conforming(Column column, Stream<String> values) {
        Masker masker = column.masker();
        return values.distinct()
                .filter(value -> {
                    try {
                        return masker.mask(Values.of(List.of(value))).count() == 1;
                    } catch (NonConformantValue refused) {
                        return false;
                    }
                })
                .toList();
    }

    @ParameterizedTest
    @MethodSource("settings")
    void isDeterministicAndHasItsTraits(Column column) {
        Algorithm algorithm = Algorithms.of(column.mask());
        List<String> values = values(column);
        List<String> masked = column.apply(values);

        List<String> backwards = new ArrayList<>(values);
        Collections.reverse(backwards);
        List<String> again = new ArrayList<>(column.apply(backwards));
        Collections.reverse(again);
        assertThat(again).isEqualTo(masked);

        List<String> unchanged = IntStream.range(0, values.size())
                .filter(i -> masked.get(i).equalsIgnoreCase(values.get(i)))
                .mapToObj(values::get)
                .toList();
        if (!algorithm.has(Trait.MAY_KEEP)) {
            assertThat(unchanged).isEmpty();
        }
        assertThat(unchanged).doesNotContain(algorithm.example().orElseThrow().value());
        if (algorithm.has(Trait.ONE_TO_ONE)) {
            assertThat(new HashSet<>(masked)).hasSameSizeAs(values);
        }
        if (algorithm.has(Trait.KEYLESS)) {
            assertThat(column.apply(OTHER_KEY, values)).isEqualTo(masked);
        }
    }

    @ParameterizedTest
    @MethodSource("settings")
    void fitsNarrowColumnsAndAnswersAlikeWhereItCan(Column wide) {
        Algorithm algorithm = Algorithms.of(wide.mask());
        List<String> all = values(wide);
        for (int length : new int[] {1, 2, 5, 9, 13, 20, 60}) {
            String charset = length % 2 == 0 ? "US-ASCII" : "ISO-8859-1";
            Predicate<String> fits = text -> text.codePointCount(0, text.length()) <= length
                    && Charset.forName(charset).newEncoder().canEncode(text);
            Column narrow = new Column(wide.mask(), new Shape(ValueKind.TEXT, length, charset));
            if (algorithm.misfit(narrow.mask(), narrow.shape()).isPresent()) {
                continue;
            }
            List<String> values = conforming(narrow, all.stream().filter(fits));
            List<String> masked = narrow.apply(values);
            assertThat(masked).allMatch(fits, "fits " + narrow.shape());
            List<String> unlimited = wide.apply(values);
            for (int i = 0; i < values.size(); i++) {
                if (!algorithm.has(Trait.MAY_KEEP)) {
                    assertThat(masked.get(i)).isNotBlank().isNotEqualToIgnoringCase(values.get(i));
                }
                // Upper case may be longer, or outside the character set, and a choice does not depend on the case.
                if (fits.test(unlimited.get(i))
                        && fits.test(unlimited.get(i).toUpperCase(Locale.ROOT))
                        && values.get(i).matches("\\p{ASCII}*")) {
                    assertThat(masked.get(i))
                            .as(values.get(i) + " in " + narrow.shape())
                            .isEqualTo(unlimited.get(i));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("settings")
    void needsOnlyTheKeysThatMakingItDerives(Column column) {
        Algorithm algorithm = Algorithms.of(column.mask());
        DerivedKeys keys = DerivedKeys.usedBy(Column.KEY, key -> algorithm.masker(key, column.mask(), column.shape()));
        List<String> example = List.of(algorithm.example().orElseThrow().value());
        assertThat(column.apply(keys.asKey(), example)).isEqualTo(column.apply(example));
    }

    @Test
    void whatIsNotKeylessDependsOnTheKey() {
        for (Algorithm algorithm : Catalog.ALGORITHMS) {
            if (algorithm.example().isPresent() && !algorithm.has(Trait.KEYLESS)) {
                Column column =
                        Column.of(algorithm.name(), algorithm.example().get().parameters());
                List<String> values = values(column);
                assertThat(column.apply(OTHER_KEY, values)).as(algorithm.name()).isNotEqualTo(column.apply(values));
            }
        }
    }
}
