package io.maskwright.core.masking;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.ValueKind;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentifierTest {
    private static final String NANP = "(\\+1 )?\\((?!.11)[2-9][0-8]\\d\\) (?!.11)[2-9]\\d\\d-\\d{4}";
    private static final String SSN = "(?!000|666|9)\\d{3}-(?!00)\\d\\d-(?!0000)\\d{4}";
    private static final String ITIN = "9\\d\\d-(5\\d|6[0-5]|7\\d|8[0-8]|9[0-24-9])-\\d{4}";

    private final Column phone = Column.of("Phone");
    private final Column ssn = Column.of("Ssn");
    private final Column card = Column.of("CreditCard");
    private final Column iban = Column.of("Iban");

    @Test
    void northAmericanPhonesStayValidOrInvalid() {
        phone.assertOneToOne(
                Column.sample(
                        20_000,
                        random -> fill(
                                random, random.nextBoolean() ? "+1 (###) ###-####" : "(###) ###-####", "0123456789")),
                text -> List.of(Column.layout(text), text.matches(NANP), text.startsWith("+1")));
    }

    @Test
    void everyShortPhoneIsMaskedOneToOne() {
        for (String form : List.of("%04d", "%05d", "+%04d", "0.%03d", "555-0100 x%d")) {
            phone.assertOneToOne(
                    IntStream.range(0, 10_000).mapToObj(form::formatted).toList(),
                    text -> List.of(Column.layout(text), text.startsWith("0")));
        }
    }

    /** Zeros and ones decide where the prefixes end. A result that parsed differently could collide with another. */
    @Test
    void phonesKeepTheirPrefixes() {
        for (String form : List.of(
                "#######",
                "#########",
                "##########",
                "###########",
                "############",
                "+########",
                "+############",
                "#".repeat(25))) {
            phone.assertOneToOne(
                    Column.sample(2000, random -> fill(random, form, "00011479")),
                    text -> List.of(
                            Column.layout(text),
                            text.matches("0.*"),
                            text.matches("00.*"),
                            text.matches("1\\d{10}"),
                            text.matches("\\+1.*"),
                            text.matches("\\+44.*")));
        }
    }

    @Test
    void spellingsOfAPhoneMaskAlike() {
        String national = phone.apply("2125550134");
        assertThat(phone.apply(
                        List.of("+1 (212) 555-0134", "1-212-555-0134", "001 212.555.0134", "212\u2011555\u00a00134")))
                .allMatch(text -> digitsOf(text).endsWith(national));
        assertThat(phone.apply("2125550134 Ext. 12")).matches(national + " Ext\\. (?!12)\\d\\d");
        String london = digitsOf(phone.apply("020 7946 0958"));
        assertThat(digitsOf(phone.apply("+44 (0)20 7946 0958"))).isEqualTo("44" + london);
        assertThat(digitsOf(phone.apply("+353 20 7946 0958"))).isEqualTo("353" + london.substring(1));
    }

    @Test
    void ssnsStayValidItinsOrInvalid() {
        for (String digits : List.of("0123456789", "00069")) {
            ssn.assertOneToOne(
                    Column.sample(10_000, random -> fill(random, "###-##-####", digits)),
                    text -> List.of(Column.layout(text), text.matches(SSN), text.matches(ITIN)));
        }
        ssn.assertOneToOne(
                List.of("000-00-0000", "666-00-0000", "001-01-0000", "999-99-9999"), text -> text.matches(SSN));
    }

    @Test
    void anSsnThatLostItsZerosMasksLikeItsFullSpelling() {
        Column integers = ssn.ofKind(ValueKind.INTEGER);
        assertThat("0" + integers.apply("78051120")).isEqualTo(digitsOf(ssn.apply("078-05-1120")));
        assertThat("00" + integers.apply("2281852")).isEqualTo(digitsOf(ssn.apply("002-28-1852")));
    }

    @ParameterizedTest
    @CsvSource({"Phone, 4, 18", "Ssn, 7, 9", "CreditCard, 12, 19"})
    void numbersStayCanonical(String algorithm, int shortest, int longest) {
        Column.of(algorithm)
                .ofKind(ValueKind.DECIMAL)
                .assertOneToOne(
                        Column.sample(
                                5000,
                                random -> random.nextBoolean()
                                        ? random.nextInt(1, 10)
                                                + Column.digits(random, random.nextInt(shortest - 1, longest))
                                        : random.nextInt(1, 10) + Column.digits(random, longest - 2) + "."
                                                + random.nextInt(1, 10)),
                        text -> List.of(Column.layout(text), text.matches("[1-9]\\d*(\\.[1-9])?")));
    }

    @Test
    void cardsKeepTheirNetworkAndLuhnSum() {
        card.assertOneToOne(
                Column.sample(
                        20_000,
                        random -> random.nextBoolean()
                                ? fill(random, "#### #### #### ####", "0123456789")
                                : Column.digits(random, random.nextInt(12, 20))),
                text -> List.of(Column.layout(text), text.substring(0, 2), luhnSum(digitsOf(text)) % 10));
        assertThat(digitsOf(card.apply("4111-1111-1111-1111"))).isEqualTo(card.apply("4111111111111111"));
    }

    @Test
    void ibansKeepTheirCountryAndRemainder() {
        List<String> accounts = Column.sample(
                10_000,
                random -> "GB" + Column.digits(random, 2) + " "
                        + Column.draw(random, "ABCXYZ0123456789", random.nextInt(11, 31)));
        iban.assertOneToOne(
                Stream.concat(accounts.stream(), IntStream.range(0, 100).mapToObj("NO%02d 86011117947"::formatted))
                        .toList(),
                text -> List.of(
                        Column.layout(text),
                        text.substring(0, 2),
                        text.matches("..(00|01|99).*") ? text.substring(2, 4) : mod97(text)));
        String masked = iban.apply("GB82WEST12345698765432");
        assertThat(mod97(masked)).isEqualTo(1);
        assertThat(iban.apply("gb82 west 1234 5698 7654 32").replace(" ", ""))
                .isEqualTo(masked.toLowerCase(Locale.ROOT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Phone      | ask Bob
            Phone      | 555-0100 (Eve)
            Phone      | 555-0100 x Xex
            Phone      | 1-800-FLOWERS
            Phone      | 555-0100 ٥٥٥
            Phone      | ---
            Phone      | 123
            Phone      | 1234567890123456789012345678901234567890
            Ssn        | XXX-XX-6789
            Ssn        | 123-45-678
            Ssn        | 1234567890
            CreditCard | 4111 1111
            CreditCard | 4111111111111111 Lee
            Iban       | G
            Iban       | //
            Iban       | GB82
            Iban       | GBXXWEST12345698765432
            Iban       | GB82WEST12345698765432 Zoë
            """)
    void rejectsWhatIsNoSuchThing(String algorithm, String value) {
        Column.of(algorithm).assertRejects(value);
    }

    private static String fill(Random random, String form, String digits) {
        StringBuilder text = new StringBuilder();
        form.chars()
                .forEach(code -> text.append(code == '#' ? Column.draw(random, digits, 1) : Character.toString(code)));
        return text.toString();
    }

    private static String digitsOf(String text) {
        return text.replaceAll("\\D", "");
    }

    private static int luhnSum(String digits) {
        return IntStream.range(0, digits.length())
                .map(i -> (digits.charAt(digits.length() - 1 - i) - '0') * (1 + i % 2))
                .map(product -> product / 10 + product % 10)
                .sum();
    }

    private static int mod97(String text) {
        StringBuilder number = new StringBuilder();
        (text.substring(4) + text.substring(0, 4))
                .replace(" ", "")
                .chars()
                .forEach(code -> number.append(Character.digit(code, 36)));
        return new BigInteger(number.toString()).mod(BigInteger.valueOf(97)).intValue();
    }
}
