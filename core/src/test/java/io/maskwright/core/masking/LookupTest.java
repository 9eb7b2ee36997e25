package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookupTest {
    private static final List<String> NAMES =
            Column.sample(3000, random -> "Q" + Column.draw(random, "abcdefgéж ", random.nextInt(12)) + "z");

    @ParameterizedTest
    @ValueSource(strings = {"FirstName", "LastName", "FullName", "City", "StreetAddress", "Text"})
    void fitsEveryWidthAndNeverReturnsItsInput(String algorithm) {
        Column wide = Column.of(algorithm);
        for (int length : new int[] {1, 2, 3, 4, 6, 9, 10, 14, 40}) {
            Column narrow = wide.ofLength(length);
            // Masked values are the inputs most likely to map to themselves.
            List<String> inputs = narrow.apply(NAMES);
            List<String> unlimited = wide.apply(inputs);
            List<String> masked = narrow.assertChangesButKeeps(
                    inputs, text -> !text.isEmpty() && text.length() <= length && text.equals(text.strip()));
            assertThat(inputs)
                    .allMatch(text -> text.matches("[ -~]+") && text.length() <= length && text.equals(text.strip()));
            assertThat(IntStream.range(0, inputs.size()))
                    .allMatch(i -> unlimited.get(i).length() > length
                            || unlimited.get(i).equals(masked.get(i)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"FirstName", "LastName", "FullName", "City", "StreetAddress", "Text"})
    void answersInTheCaseOfItsInput(String algorithm) {
        Column column = Column.of(algorithm);
        for (String name : List.of("Ann Lee", "Ольга Ким", "Jörg Strauß", "Νικος Παππας", "Işık Kır")) {
            String title = column.apply(name);
            assertThat(title).matches("[0-9 ]*[A-Z].*[a-z].*").isEqualTo(column.apply(" " + name + "\n"));
            assertThat(column.apply(name.toUpperCase(Locale.ROOT))).isEqualTo(title.toUpperCase(Locale.ROOT));
            assertThat(column.apply(name.toLowerCase(Locale.ROOT))).isEqualTo(title.toLowerCase(Locale.ROOT));
        }
    }

    @Test
    void usesTheWholeListAndAvoidsTheInputWithoutItsAccents() {
        List<String> listed =
                Column.of("FirstName").apply(Column.sample(20_000, random -> Column.digits(random, 9))).stream()
                        .distinct()
                        .toList();
        assertThat(listed).hasSizeGreaterThan(1300);
        for (String accented : List.of("é", "è", "ê", "ë", "ě", "ę", "ė", "ē")) {
            List<String> masked = Column.of("FirstName")
                    .apply(listed.stream()
                            .map(name -> name.replace("e", accented))
                            .toList());
            assertThat(IntStream.range(0, listed.size()))
                    .noneMatch(i -> masked.get(i).equals(listed.get(i)));
        }
    }

    @Test
    void fullNameIsComposedOfFirstAndLastName() {
        Column full = Column.of("FullName");
        List<String> given = Column.of("FirstName").apply(List.of("Ada", "Mary"));
        List<String> last = Column.of("LastName").apply(List.of("Byron", "van Dyke"));
        assertThat(full.apply("Ada\nByron")).isEqualTo(given.get(0) + " " + last.get(0));
        assertThat(full.apply("Ada Mary Byron")).isEqualTo(String.join(" ", given) + " " + last.get(0));
        assertThat(full.apply("van Dyke, Ada Mary")).isEqualTo(last.get(1) + ", " + String.join(" ", given));
        assertThat(full.apply(List.of("Byron", "Byron,"))).containsOnly(last.get(0));
        assertThat(full.apply("Ada K. Byron")).matches(given.get(0) + " [A-JL-Z]\\. " + last.get(0));
    }

    @Test
    void textHasTheLengthOfItsInput() {
        Column.of("Text").assertChangesButKeeps(NAMES, String::length);
        assertThat(Column.of("Text").apply("call me. ".repeat(100_000) + "Now").length())
                .isEqualTo(900_003);
    }
}
