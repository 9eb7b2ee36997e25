package io.maskwright.core.discovery;

import io.maskwright.core.masking.format.Luhn;
import io.maskwright.core.masking.text.Ascii;
import java.util.stream.IntStream;

/** The check digits of identifiers. Separators are ignored, and a value of the wrong length fails. */
final class Checksums {
    private static final String DNI_LETTERS = "TRWAGMYFPDXBNJZSQVHLCKE";

    private Checksums() {}

    static boolean passes(ValueCheck check, String value) {
        StringBuilder symbols = new StringBuilder();
        for (int at = 0; at < value.length(); at++) {
            char code = value.charAt(at);
            if (Ascii.isDigit(code) || Ascii.isLetter(code)) {
                symbols.append((char) Ascii.toUpper(code));
            }
        }
        String text = symbols.toString();
        int length = text.length();
        return switch (check) {
            case IBAN -> length >= 15 && mod97(text.substring(4) + text.substring(0, 4)) == 1;
            case DNI -> length == 9 && isDni(text);
            // Corsica's departments are 2A and 2B.
            case NIR ->
                length == 15 && endsInComplement(text.replace("2A", "19").replace("2B", "18"));
            case CHINESE_ID ->
                length == 18
                        && "10X98765432".charAt(sum(text, 7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2) % 11)
                                == text.charAt(17);
            default -> length > 1 && text.chars().allMatch(Ascii::isDigit) && digitsPass(check, text);
        };
    }

    private static boolean digitsPass(ValueCheck check, String text) {
        int length = text.length();
        return switch (check) {
            case LUHN -> Luhn.passes(text);
            case NPI -> length == 10 && Luhn.passes("80840" + text);
            case ROUTING -> length == 9 && sum(text, 3, 7, 1, 3, 7, 1, 3, 7, 1) % 10 == 0;
            case NHS -> length == 10 && sum(text, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1) % 11 == 0;
            // As a number, it loses a leading zero.
            case BSN ->
                (length == 8 || length == 9)
                        && sum("0".repeat(9 - length) + text, 9, 8, 7, 6, 5, 4, 3, 2, 10) % 11 == 0;
            case TFN -> length == 9 && sum(text, 1, 4, 3, 7, 5, 8, 6, 9, 10) % 11 == 0;
            case PESEL -> length == 11 && sum(text, 1, 3, 7, 9, 1, 3, 7, 9, 1, 3, 1) % 10 == 0;
            case NIF -> length == 9 && followedByMod11(text, 9, 8, 7, 6, 5, 4, 3, 2);
            case CPF ->
                length == 11
                        && followedByMod11(text, 10, 9, 8, 7, 6, 5, 4, 3, 2)
                        && followedByMod11(text, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2);
            case CNPJ ->
                length == 14
                        && followedByMod11(text, 5, 4, 3, 2, 9, 8, 7, 6, 5, 4, 3, 2)
                        && followedByMod11(text, 6, 5, 4, 3, 2, 9, 8, 7, 6, 5, 4, 3, 2);
            // Those born since 2000 are checked with a 2 in front.
            case BELGIAN -> length == 11 && (endsInComplement(text) || endsInComplement("2" + text));
            case STEUER_ID -> length == 11 && mod11And10(text);
            default -> false;
        };
    }

    private static int sum(String digits, int... weights) {
        return IntStream.range(0, weights.length)
                .map(at -> weights[at] * (digits.charAt(at) - '0'))
                .sum();
    }

    private static boolean followedByMod11(String digits, int... weights) {
        return sum(digits, weights) * 10 % 11 % 10 == digits.charAt(weights.length) - '0';
    }

    /** Letters count as 10 to 35. */
    private static int mod97(String symbols) {
        return symbols.chars()
                .map(code -> Character.digit(code, 36))
                .reduce(0, (rest, digit) -> (rest * (digit < 10 ? 10 : 100) + digit) % 97);
    }

    private static boolean endsInComplement(String digits) {
        int split = digits.length() - 2;
        return (mod97(digits.substring(0, split)) + mod97(digits.substring(split))) % 97 == 0;
    }

    private static boolean mod11And10(String digits) {
        int product = 10;
        for (int at = 0; at < digits.length() - 1; at++) {
            product = ((digits.charAt(at) - '0' + product + 9) % 10 + 1) * 2 % 11;
        }
        return (11 - product) % 10 == digits.charAt(digits.length() - 1) - '0';
    }

    /** A foreigner's number starts with X, Y or Z for 0, 1 or 2. */
    private static boolean isDni(String text) {
        String number = text.substring(0, 8).replace('X', '0').replace('Y', '1').replace('Z', '2');
        return number.chars().allMatch(Ascii::isDigit)
                && DNI_LETTERS.charAt(Integer.parseInt(number) % DNI_LETTERS.length()) == text.charAt(8);
    }
}
