package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmailTest {
    private static final List<String> ADDRESSES =
            IntStream.range(0, 50_000).mapToObj(i -> "user" + i + "@mail.test").toList();

    private final Column email = Column.of("Email");

    @Test
    void looksRealAndStaysShort() {
        List<String> masked = email.apply(ADDRESSES);
        assertThat(masked)
                .allMatch(address -> address.matches("[a-z]+\\.[a-z]+\\.[0-9a-z]{12}@example\\.(com|net|org)"));
        assertThat(masked.stream().mapToInt(String::length).average().orElseThrow())
                .isLessThan(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 20, 27, 28, 30, 36, 120})
    void staysDistinctAndReservedInNarrowColumns(int length) {
        List<String> masked = email.ofLength(length).apply(ADDRESSES);
        assertThat(new HashSet<>(masked).size()).isEqualTo(ADDRESSES.size());
        assertThat(masked)
                .allMatch(address -> address.length() <= length
                        && address.matches("[0-9a-z.]+@(example\\.(com|net|org)|[0-9a-z]\\.test)"));
    }

    @Test
    void neverReturnsItsInputInTheNarrowestColumn() {
        Column narrowest = email.ofLength(8);
        narrowest.assertChangesButKeeps(narrowest.apply(ADDRESSES), String::length);
    }

    @Test
    void spellingsThatDifferInCaseDifferOnlyInCase() {
        String address = "kristoffer.sørensen-of-the-very-long-name@σας.example.com";
        List<String> spellings = new ArrayList<>(List.of(
                address, address.toUpperCase(Locale.ROOT), address.replace('k', '\u212A'), address.replace('ς', 'σ')));
        for (int i = 0; i < address.length(); i++) {
            spellings.add(
                    address.substring(0, i) + Character.toUpperCase(address.charAt(i)) + address.substring(i + 1));
        }
        List<String> masked = email.apply(spellings.stream().distinct().toList());
        assertThat(masked).doesNotHaveDuplicates().allMatch(masked.get(0)::equalsIgnoreCase);
    }

    @Test
    void putsTheCasePatternBack() {
        String lower = email.apply("josé@mail.test");
        assertThat(email.apply("JOSÉ@MAIL.TEST")).isEqualTo(lower.toUpperCase(Locale.ROOT));
        assertThat(email.apply("José@mail.test"))
                .isEqualTo(Character.toUpperCase(lower.charAt(0)) + lower.substring(1));
        assertThat(email.apply("strauß@mail.test")).isLowerCase().isNotEqualTo(email.apply("strauss@mail.test"));
    }
}
