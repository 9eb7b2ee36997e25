package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.masking.text.Phrase;
import io.maskwright.core.masking.text.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocaleTest {
    @ParameterizedTest
    @ValueSource(strings = {"de", "fr", "es", "pt", "it", "nl"})
    void eachListMasksToItselfInEveryCaseAndNeverToItsInput(String locale) {
        Map.of("FirstName", "first-names", "LastName", "last-names", "City", "cities")
                .forEach((algorithm, list) -> {
                    List<String> entries = Phrases.frozen(locale, list).texts();
                    Column column = Column.with(algorithm, "locale", locale);
                    List<String> masked = column.assertChangesButKeeps(entries, entries::contains);
                    assertThat(entries).hasSizeGreaterThanOrEqualTo(100);
                    assertThat(column.apply(upper(entries))).isEqualTo(upper(masked));
                    List<String> plain = entries.stream().map(LocaleTest::plain).toList();
                    column.assertChangesButKeeps(plain, text -> 0);
                    List<String> ofPlain = column.apply(plain);
                    assertThat(IntStream.range(0, plain.size()))
                            .noneMatch(i -> plain(ofPlain.get(i)).equals(plain.get(i)));
                });
    }

    private static String plain(String text) {
        return new Phrase(text).unaccented();
    }

    private static List<String> upper(List<String> texts) {
        return texts.stream().map(text -> text.toUpperCase(Locale.ROOT)).toList();
    }

    @Test
    void aFullNameAgreesWithItsPartsAndItsParticles() {
        String first = Column.with("FirstName", "locale", "nl").apply("Jan");
        String last = Column.with("LastName", "locale", "nl").apply("van der Berg");
        assertThat(Column.with("FullName", "locale", "nl").apply("Jan van der Berg"))
                .isEqualTo(first + " " + last);
        assertThat(Column.of("LastCommaFirstLookup").apply(List.of("Ada Lovelace", "Lovelace, Ada")))
                .containsOnly(Column.of("FullName").apply("Lovelace, Ada"));
    }

    @Test
    void aHouseNumberStandsWhereItsCountryPutsIt() {
        assertThat(Column.with("StreetAddress", "locale", "de").apply("Hauptstr. 5"))
                .matches("\\D+ \\d+");
        assertThat(Column.with("StreetAddress", "locale", "fr").apply("5 rue Haute"))
                .matches("\\d+ \\D+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            de ; '+49 17' ; 9 ; '\\+49 1[5-7]\\d{9}'
            de ; '089 '   ; 7 ; '0[2-9]\\d \\d{7}'
            fr ; '06'     ; 8 ; '0[67]\\d{8}'
            es ; '6'      ; 8 ; '(6\\d|7[1-4])\\d{7}'
            pt ; '+351 91'; 7 ; '\\+351 9[1236]\\d{7}'
            it ; '34'     ; 8 ; '3[2-9]\\d{8}'
            nl ; '06-1'   ; 7 ; '06-[1-58]\\d{7}'
            """)
    void aPhoneStaysTheSameKindOfLine(String locale, String start, int digits, String form) {
        Column.with("Phone", "locale", locale)
                .assertOneToOne(Column.sample(1000, random -> start + Column.digits(random, digits)), text -> {
                    assertThat(text).matches(form);
                    return text.length();
                });
    }

    @Test
    void everyShortPhoneHasItsOwnMaskAndSpellingsAgree() {
        Column german = Column.with("Phone", "locale", "de");
        german.assertOneToOne(
                IntStream.range(10_000, 20_000)
                        .mapToObj(n -> ("" + n).substring(1))
                        .toList(),
                String::length);
        assertThat(german.apply("+49 171 23456789").substring(4))
                .isEqualTo(german.apply("0171 23456789").substring(1));
    }

    @Test
    void englishIsTheMaskThatWasStoredBeforeThereWereLocales() {
        assertThat(Column.with("FirstName", "locale", "EN").mask()).isEqualTo(new Mask("FirstName", Map.of(), null));
    }
}
