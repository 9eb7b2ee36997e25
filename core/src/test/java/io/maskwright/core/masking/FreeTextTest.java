package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.masking.text.Phrases;
import io.maskwright.core.masking.text.WordList;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FreeTextTest {
    private static Column freeText(String keep) {
        return new Column(Algorithms.resolve("FreeText", Map.of("keep", keep), null), Shape.of(ValueKind.TEXT));
    }

    /** Masks a note in a row whose other columns are given as an algorithm and a value each. */
    private static String inRow(String keep, String note, String... others) {
        List<RowContext.Masked> columns = new ArrayList<>();
        for (int at = 0; at < others.length; at += 2) {
            Column column = Column.of(others[at]);
            Values source = Values.of(List.of(others[at + 1]));
            columns.add(new RowContext.Masked(
                    "c" + at, column.mask(), source, column.masker().mask(source)));
        }
        return RowMasker.mask(freeText(keep).masker(), Values.of(List.of(note)), new RowContext(Map.of(), columns))
                .text(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Email      | ada.o'neil+shop@mail.co.uk
            Phone      | (212) 555-0134
            Phone      | +44 20 7946 0958
            Phone      | +1 (212) 555-0134
            Phone      | 030/1234567
            Phone      | 06 12 34 56 78
            CreditCard | 4111 1111 1111 1111
            CreditCard | 378282246310005
            Iban       | GB82 WEST 1234 5698 7654 32
            Iban       | DE89370400440532013000
            Ssn        | 123-45-6789
            IpAddress  | 192.0.2.14
            DateShift  | 1990-02-03
            Scramble   | AB-1234567
            Scramble   | 123e4567-e89b-12d3-a456-426614174000
            FirstName  | Mary
            FullName   | Mary Zorblat
            FullName   | Quenmire Smith
            """)
    void whatItFindsMasksAsInItsOwnColumn(String algorithm, String value) {
        for (String keep : List.of("everyday", "unrecognized")) {
            assertThat(freeText(keep).apply("Please call (" + value + "), or write to " + value + "."))
                    .isEqualTo(
                            "Please call (%1$s), or write to %1$s.",
                            Column.of(algorithm).apply(value));
        }
    }

    @Test
    void theRowsOwnValuesAreFoundInAnyCaseAndSpelling() {
        String last = Column.of("LastName").apply("Müller");
        String first = Column.of("FirstName").apply("Will");
        String street = Column.of("StreetAddress").apply("4 Zorb Lane");

        assertThat(inRow(
                        "unrecognized",
                        "will, MULLER's parcel to 4 zorb lane, id ab12",
                        "FullName",
                        "Will Müller",
                        "StreetAddress",
                        "4 Zorb Lane",
                        "Scramble",
                        "AB12"))
                .isEqualTo(
                        "%s, %s's parcel to %s, id %s",
                        first.toLowerCase(Locale.ROOT),
                        last.toUpperCase(Locale.ROOT),
                        street.toLowerCase(Locale.ROOT),
                        Column.of("Scramble").apply("ab12"));
        assertThat(inRow(
                        "unrecognized",
                        "the zorblats, zorblat99, quenmire_z and 山田太郎さん",
                        "Null",
                        "Zorblat",
                        "Email",
                        "quenmire@mail.test",
                        "LastName",
                        "山田"))
                .doesNotContainIgnoringCase("zorblat", "quenmire", "山田");
    }

    @Test
    void byDefaultNotEvenANameThatIsAnEverydayWordSurvives() {
        for (String note : List.of("Call phoned", "ask call about it", "ASK CALL", "Call")) {
            assertThat(Column.of("FreeText")
                            .apply(note)
                            .toLowerCase(Locale.ROOT)
                            .split(" "))
                    .doesNotContain("call");
        }
    }

    @Test
    void keepingEverydayWordsKeepsNoOthers() {
        List<String> secrets =
                Column.sample(400, random -> Column.draw(random, "qxzjkvQXZéñЖж山田", 4 + random.nextInt(5)));
        List<String> frames =
                List.of("%s called", "call %s.", "see https://x.test/%s", "@%s", "%s7", "7_%s", "a'%s-b", "%s@");
        List<String> notes = IntStream.range(0, secrets.size())
                .mapToObj(at -> frames.get(at % frames.size()).formatted(secrets.get(at)))
                .toList();

        List<String> masked = freeText("everyday").apply(notes);

        assertThat(IntStream.range(0, notes.size()).filter(at -> masked.get(at).contains(secrets.get(at))))
                .isEmpty();
        assertThat(masked).isEqualTo(freeText("everyday").apply(notes));
        assertThat(freeText("everyday").apply("She has diabetes and is pregnant"))
                .doesNotContain("She", "diabetes", "pregnant")
                .contains(" has ", " and is ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            please ask will about it | will
            may called               | may
            Cash called              | Cash
            spoke to said today      | said
            a gift for mr letter     | letter
            please ask Call about it | Call
            signed by M. Zorblat     | M
            that is S-M-I-T-H        | T
            """)
    void aNameThatIsAnEverydayWordTooDoesNotSurvive(String note, String name) {
        assertThat(freeText("everyday").apply(note).split("\\W+")).doesNotContain(name);
    }

    @Test
    void noListedNameOfAnyLocaleSurvivesInLowerCase() {
        List<String> names = new ArrayList<>(WordList.firstNames().words());
        names.addAll(WordList.lastNames().words());
        for (String locale : List.of("de", "fr", "es", "it", "nl", "pt")) {
            names.addAll(Phrases.frozen(locale, "first-names").texts());
            names.addAll(Phrases.frozen(locale, "last-names").texts());
        }
        names.replaceAll(name -> "ask " + name.toLowerCase(Locale.ROOT));

        List<String> masked = freeText("everyday").apply(names);

        assertThat(IntStream.range(0, names.size())
                        .filter(at -> masked.get(at).equals(names.get(at)))
                        .mapToObj(names::get))
                .isEmpty();
    }

    @Test
    void outputsThatKeepEverydayWordsNeverChange() {
        assertThat(freeText("everyday")
                        .apply("Please call Ada Lovelace on (212) 555-0134 about insulin, ref AB-12345."))
                .isEqualTo("Please call Sidney Randolph on (283) 805-9542 about equal, ref BM-88164.");
        assertThat(freeText("everyday").apply("Herr Müller zieht am 3.4.2021 um, siehe https://x.test/ada"))
                .isEqualTo("Total Buck time am 7.6.6058 um, model https://p.qdjo/cue");
    }

    @Test
    void whatElseStaysIsChosen() {
        String note = "Please leave 2 parcels at the door, 12.50 paid in 2024";

        assertThat(freeText("unrecognized").apply(note)).isEqualTo(note);
        assertThat(freeText("everyday").apply(note))
                .matches("Please leave 2 \\w+ at the door, [\\d.]+ paid in \\d{4}")
                .doesNotContain("parcels", "2024");
        assertThat(freeText("nothing").apply(note).split("\\W+"))
                .doesNotContain("Please", "leave", "2", "door", "paid");
    }

    @Test
    void shortNumbersInARowAreNotSpared() {
        assertThat(freeText("everyday").apply("on 12 - 3, 85").split(" ")).doesNotContain("12", "3,", "85");
    }

    @Test
    void aResultFitsItsColumn() {
        assertThat(freeText("everyday").ofLength(20).apply("mail to a@b.test"))
                .startsWith("mail to ")
                .hasSizeLessThanOrEqualTo(20);
    }

    @Test
    void aResultFitsAColumnWhoseLengthCountsBytes() {
        assertThat(freeText("everyday").ofLength(30).apply("“ – ” a@b.test 😀").getBytes(UTF_8).length)
                .isBetween(20, 30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "1", "1 ", "a.", "a@", "1-", "+(", "www.", "://,"})
    void aLongRepetitiveTextIsMasked(String piece) {
        assertThat(freeText("everyday").apply(piece.repeat(20_000) + " Zorblat"))
                .doesNotContain("Zorblat");
    }
}
