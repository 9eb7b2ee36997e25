package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextAlgorithmsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | 4 | 4111-1111-1111-1234 | ****-****-****-1234
            6 | 4 | 4111111111111234    | 411111******1234
            0 | 4 | 12345678            | ****5678
            0 | 4 | 123-4567            | ***-****
            0 | 4 | 42                  | **
            1 | 0 | Żółć 😀李           | Ż*** **
            0 | 4 | ?!                  | **
            """)
    void redactionShowsTheEndsOnlyOfAValueThatIsLongEnough(String first, String last, String value, String expected) {
        assertThat(Column.with("Redact", "keep_first", first, "keep_last", last).apply(value))
                .isEqualTo(expected);
    }

    @Test
    void aConstantSuitsItsColumn() {
        Column plain = Column.of("Constant");
        assertThat(plain.ofLength(3).apply("Ada")).isEqualTo("RED");
        assertThat(plain.ofKind(ValueKind.INTEGER).apply("5")).isEqualTo("0");
        assertThat(plain.ofKind(ValueKind.DATE).apply("2001-02-03")).isEqualTo("1970-01-01");
        assertThat(Column.with("Constant", "value", "01.50")
                        .ofKind(ValueKind.DECIMAL)
                        .apply("5"))
                .isEqualTo("1.5");
        Shape listed = new Shape(ValueKind.OTHER, Shape.UNLIMITED, "UTF-8", List.of("f", "m", "Other"));
        assertThat(new Column(plain.mask(), listed).apply(List.of("f", "m"))).containsOnly("Other");
        assertThatThrownBy(new Column(Column.with("Constant", "value", "x").mask(), listed)::masker)
                .hasMessageContaining("only the values that its enum or CHECK lists");
        assertThatThrownBy(plain.ofKind(ValueKind.OTHER)::masker).hasMessageContaining("cannot mask");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CUST-[A-F]\\d{5}",
                "(red|green|dark blue)",
                "\\+44 7\\d{3}( \\d{3}){2}",
                "[a-cx-z_-]{2,8}é?",
                "[01]"
            })
    void aPatternWritesWhatTheSameRegularExpressionMatches(String pattern) {
        Column column = Column.with("Pattern", "pattern", pattern);
        List<String> first = column.apply(Column.sample(300, random -> Column.digits(random, 9)));
        assertThat(first).allMatch(text -> text.matches(pattern));
        column.assertChangesButKeeps(first, text -> text.matches(pattern));
    }

    @Test
    void aPatternFindsItsShortTextsForANarrowColumn() {
        assertThat(Column.with("Pattern", "pattern", "[a-z]{2,900}").ofLength(3).apply(List.of("a", "b", "c")))
                .allMatch(text -> text.matches("[a-z]{2,3}"));
        assertThat(Column.with("Pattern", "pattern", "0[78]").apply(List.of("7", "8")))
                .containsExactly("08", "07");
        assertThatThrownBy(Column.with("Pattern", "pattern", "(a|A)")::masker).hasMessageContaining("use Constant");
    }

    @Test
    void aRegexScramblesItsMatchesOrTheirGroupsAsAColumnWould() {
        Column scramble = Column.of("Scramble");
        assertThat(Column.with("Regex", "regex", "\\d+").apply("Jörg 😀 4711, 815"))
                .isEqualTo("Jörg 😀 " + scramble.apply("4711") + ", " + scramble.apply("815"));
        assertThat(Column.with("Regex", "regex", "user=((\\w)\\w+)|pin=(\\d+)").apply("pin=1234;user=ada"))
                .isEqualTo("pin=" + scramble.apply("1234") + ";user=" + scramble.apply("ada"));
        assertThat(Column.with("Regex", "regex", "(\\d{3})-\\d+", "replacement", "$1-\\$X")
                        .apply("212-5550"))
                .isEqualTo("212-$X");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\d+ | X    | Quenmire
            \\d* | X    | Quenmire
            (.+) | $1   | Quenmire
            (.+) | <$1> | Quenmire
            Q    | q    | Quenmire
            -    | ''   | Quen-mire
            """)
    void aValueThatARegexLeavesInClearDoesNotConform(String regex, String replacement, String value) {
        Column.with("Regex", "regex", regex, "replacement", replacement).assertRejects(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\w+         | Иван Müller | X X
            (?i)[\\w-.]+ | a.é-b c     | X X
            \\W          | é é         | éXé
            \\d+         | ٤٢ or 42    | X or X
            \\\\w        | a\\w        | aX
            \\Q\\w\\E    | a\\w        | aX
            """)
    void wordsAndDigitsAreThoseOfEveryScript(String regex, String value, String expected) {
        assertThat(Column.with("Regex", "regex", regex, "replacement", "X").apply(value))
                .isEqualTo(expected);
    }

    @Test
    void paddingIsDroppedFromAValueThatIsTooLongForItsTarget() {
        Column document = Column.of("Document");
        assertThat(document.ofLength(4).apply("[\"Quenmire\"] ")).isEqualTo(document.apply("[\"Quenmire\"]"));
    }

    @Test
    void noRegexRunsAway() {
        Column.with("Regex", "regex", "^(a+)+$").assertRejects("a".repeat(5000) + "!");
        // Each of its matches would look to the end of the value.
        assertThatThrownBy(() -> Column.with("Regex", "regex", "a*b|a").apply("a".repeat(2000)))
                .hasMessageContaining("too long to search");
    }

    @Test
    void aHashIsTheHmacOfTheFoldedValueAndKeepsCasesApart() throws Exception {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(Column.KEY.derive("algorithm/Hash/1/hmac"), 0, 16, "HmacSHA256"));
        String expected = HexFormat.of().formatHex(mac.doFinal("ada".getBytes(UTF_8)));
        List<String> hashes = Column.with("Hash", "length", "64").apply(List.of("ada", "Ada", "ADA"));
        assertThat(hashes).startsWith(expected).doesNotHaveDuplicates().allMatch(expected::equalsIgnoreCase);
        Column column = Column.of("Hash");
        assertThat(Algorithms.of(column.mask())
                        .mayCollide(column.mask(), column.ofLength(19).shape()))
                .isTrue();
        assertThat(Algorithms.of(column.mask())
                        .mayCollide(column.mask(), column.ofLength(20).shape()))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            Pattern     ; pattern     ; \\d+                       ; Repeat with {3}
            Pattern     ; pattern     ; (a|b                       ; not closed
            Pattern     ; pattern     ; [a-                        ; ends inside
            Pattern     ; pattern     ; a?                         ; empty text
            Pattern     ; pattern     ; \\w                        ; cannot use \\w
            Pattern     ; pattern     ; a(((){999}){999}){999}     ; more than 4000
            Regex       ; regex       ; ((a{999}){999}){999}       ; too large
            Regex       ; regex       ; (([)]{999}){0,999}){999,}  ; too large
            Regex       ; regex       ; (?<=a)b                    ; no lookaround
            Regex       ; regex       ; (?i)[\\x80-\\x{FFFF}]      ; cannot ignore case
            Regex       ; regex       ; (?si:[À-힣])               ; cannot ignore case
            Regex       ; regex       ; [^\\W_]                    ; for a letter
            Regex       ; replacement ; \\1                        ; Write $1
            Regex       ; replacement ; $0                         ; would copy the match
            Regex       ; replacement ; $1                         ; no such group
            Redact      ; with        ; **                         ; one character
            Bucket      ; edges       ; 5,3                        ; rising numbers
            Bucket      ; edges       ; 1,2,3                      ; two numbers in each
            Round       ; to          ; 0                          ; above 0
            Round       ; to          ; 1e999999999                ; a number such as
            NumberRange ; min         ; 100                        ; far enough above
            DateRange   ; min         ; 2001-01-01                 ; a later day
            DateRange   ; min         ; 01/02/1990                 ; a date such as
            City        ; locale      ; sv                         ; one of en, de
            Lookup      ; column      ; name                       ; Give "file" too
            """)
    void saysWhatIsWrongWithAParameter(String name, String parameter, String value, String message) {
        assertThatThrownBy(() -> Column.with(name, parameter, value))
                .isInstanceOf(MaskwrightException.class)
                .hasMessageContaining(message);
    }
}
