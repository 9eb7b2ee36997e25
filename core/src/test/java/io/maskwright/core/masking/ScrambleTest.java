package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.schema.ValueKind;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScrambleTest {
    private static final String CANONICAL = "0|-?[1-9]\\d*|-?(0|[1-9]\\d*)\\.\\d*[1-9]";
    private static final String UUID = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final List<BigInteger> LIMITS = IntStream.of(7, 8, 15, 16, 23, 24, 31, 32, 63, 64)
            .mapToObj(BigInteger.TWO::pow)
            .toList();

    private final Column scramble = Column.of("Scramble");

    @Test
    void everyShortTextIsMaskedOneToOneAndNumbersStayApartFromTheRest() {
        List<String> texts = new ArrayList<>(List.of(""));
        for (int i = 0; texts.get(i).length() < 4; i++) {
            for (char next : "0123456789-.".toCharArray()) {
                texts.add(texts.get(i) + next);
            }
        }
        texts.removeIf(text -> text.matches("[-.]*|-?0"));
        scramble.assertOneToOne(
                texts,
                text -> List.of(
                        Column.layout(text),
                        text.matches(CANONICAL),
                        text.matches(CANONICAL) && text.matches("-?0\\..*")));
    }

    @Test
    void integersKeepTheirSideOfEveryLimit() {
        List<String> numbers = new ArrayList<>(
                Column.sample(5000, random -> random.nextInt(1, 10) + Column.digits(random, random.nextInt(45))));
        for (BigInteger limit : LIMITS) {
            LongStream.range(-120, 120)
                    .forEach(offset ->
                            numbers.add(limit.add(BigInteger.valueOf(offset)).toString()));
        }
        scramble.assertOneToOne(
                numbers.stream()
                        .flatMap(text -> Stream.of(text, "-" + text))
                        .distinct()
                        .toList(),
                text -> {
                    BigInteger number = new BigInteger(text);
                    long passed = LIMITS.stream()
                            .filter(limit -> number.compareTo(limit) >= 0
                                    || (limit.bitLength() % 8 == 0 && number.compareTo(limit.negate()) < 0))
                            .count();
                    return List.of(Column.layout(text), text.matches(CANONICAL), passed);
                });
    }

    @Test
    void keepsWhatHasNothingToMask() {
        List<String> kept = List.of("0", "-0", "--", "\\.", "😀 ❤\ufe0f");
        assertThat(scramble.apply(kept)).isEqualTo(kept);
        List<String> notFinite = List.of("NaN", "Infinity", "-Infinity");
        assertThat(scramble.ofKind(ValueKind.DECIMAL).apply(notFinite)).isEqualTo(notFinite);
        assertThat(scramble.apply(notFinite)).doesNotContainAnyElementsOf(notFinite);
    }

    @Test
    void uuidsStayUuidsAndOtherTextDoesNotBecomeOne() {
        for (String characters :
                List.of("0123456789abcdef", "0", "f", "01aAfF", "0123456789012345678901234567890123456789g")) {
            scramble.assertOneToOne(
                    Column.sample(
                            2000,
                            random -> Column.draw(random, characters, 32)
                                    .replaceAll("(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-")),
                    text -> List.of(
                            text.matches(UUID) ? text.charAt(14) + "" + text.charAt(19) : "",
                            Column.layout(text.substring(0, 14) + text.substring(15, 19) + text.substring(20))
                                    .replaceAll("[-9]", "")));
        }
        String mixed = "123E4567-e89B-42d3-a456-42661417400F";
        assertThat(scramble.apply(mixed)).isEqualToIgnoringCase(scramble.apply(mixed.toLowerCase(Locale.ROOT)));
        assertThat(Column.layout(scramble.apply(mixed))).isNotEqualTo(Column.layout(mixed));
    }

    @Test
    void masksTheFoldedValueAndPutsTheCaseBack() {
        List<String> texts =
                Column.sample(5000, random -> "q" + Column.draw(random, "abz09- éøłжяλςσ", random.nextInt(40)));
        scramble.assertOneToOne(
                texts,
                text -> text.replaceAll("[a-z]", "a").replaceAll("\\d", "9").replaceAll("[^ -~]", "*"));
        assertThat(scramble.apply(texts.stream().map(ScrambleTest::capitals).toList()))
                .isEqualTo(scramble.apply(texts).stream()
                        .map(ScrambleTest::capitals)
                        .toList());
    }

    @Test
    void masksEveryLetterDigitAndMarkOneToOne() {
        List<String> letters = IntStream.range(0x80, 0x20400)
                .filter(code ->
                        Character.isAlphabetic(code) || Character.isDigit(code) || (code >= 0x300 && code < 0x370))
                .mapToObj(Character::toString)
                .toList();
        List<String> masked = scramble.apply(letters);
        assertThat(new HashSet<>(masked).size()).isEqualTo(letters.size());
        assertThat(IntStream.range(0, letters.size())).allMatch(i -> {
            int before = letters.get(i).codePointAt(0);
            int after = masked.get(i).codePointAt(0);
            return before != after && after >= 0x80 && before < 0x100 == after < 0x100;
        });
    }

    @Test
    void keepsIrregularLettersApartFromPlainOnes() {
        List<String> texts = List.of("ssik", "ßik", "ẞik", "ſsik", "ssık", "ssİk", "ssi\u212A", "ssi\u0307k");
        assertThat(scramble.apply(texts).stream().map(text -> text.toLowerCase(Locale.ROOT)))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"ISO-8859-1, ßÿéÅµ", "windows-1252, šŽœéŸ", "ISO-8859-2, łŻóěő", "KOI8-R, жЯё", "Shift_JIS, 美咲あカ"})
    void staysWithinTheCharacterSet(String charset, String letters) {
        new Column(scramble.mask(), new Shape(ValueKind.TEXT, 1, charset))
                .assertOneToOne(
                        Column.sample(2000, random -> "x" + Column.draw(random, letters, random.nextInt(1, 30))),
                        text -> List.of(
                                text.length(),
                                Charset.forName(charset).newEncoder().canEncode(text)));
    }

    @Test
    void longValuesThatShareAPrefixOrSuffixShareNothing() {
        String shared = "lorem ipsum 42 ".repeat(100_000);
        List<String> masked = scramble.apply(List.of("a" + shared + "a", "a" + shared + "b", "b" + shared + "a"));
        for (int at : new int[] {0, 750_000, shared.length() - 10}) {
            assertThat(masked.stream().map(text -> text.substring(at, at + 10))).doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"61c3", "c328", "c0af", "eda080", "f4908080", "80", "ff"})
    void rejectsInvalidUtf8WhichLookupsAccept(String hex) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        Values values = new Values(1, bytes.length);
        values.add(bytes, 0, bytes.length);
        assertThatThrownBy(() -> scramble.masker().mask(values)).isInstanceOf(NonConformantValue.class);
        assertThat(Stream.of("FullName", "Text", "Email"))
                .allMatch(name -> Column.of(name).masker().mask(values).text(0).matches("[ -~]+"));
    }

    private static String capitals(String text) {
        StringBuilder capitals = new StringBuilder();
        text.codePoints().map(Character::toUpperCase).forEach(capitals::appendCodePoint);
        return capitals.toString();
    }
}
