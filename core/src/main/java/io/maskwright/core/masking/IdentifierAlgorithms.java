package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Set;

/** The one-to-one algorithms that keep an identifier's format. */
final class IdentifierAlgorithms {
    private static final Set<Trait> ONE_TO_ONE = Set.of(Trait.ONE_TO_ONE);
    private static final Set<Trait> ONE_TO_ONE_WITH_EXCEPTIONS = Set.of(Trait.ONE_TO_ONE, Trait.MAY_KEEP);

    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                            "Scramble",
                            "Replaces the letters and digits of any text, number or UUID, one-to-one",
                            "Length, punctuation, case, and each character's class; a number's sign and range; 0 and NaN",
                            Accepts.textsAnd(ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.UUID),
                            ONE_TO_ONE_WITH_EXCEPTIONS,
                            BuiltIn.SCRAMBLE)
                    .withExample("JXQWZK-1001"),
            new Algorithm(
                            "CreditCard",
                            "Replaces a card number, one-to-one",
                            "Length, separators, the first two digits, and whether it passes the Luhn check",
                            Accepts.TEXTS_AND_NUMBERS,
                            ONE_TO_ONE,
                            BuiltIn.CREDIT_CARD)
                    .withExample("378282246310005"),
            new Algorithm(
                            "Iban",
                            "Replaces the bank and account in an IBAN, one-to-one",
                            "Country, length, separators, case, where letters stand, and whether it passes the mod-97 check",
                            Accepts.TEXTS,
                            ONE_TO_ONE,
                            BuiltIn.IBAN)
                    .withExample("GB82 WEST 1234 5698 7654 32"),
            new Algorithm(
                            "Ssn",
                            "Replaces a US social security number, one-to-one",
                            "Separators, the area's leading zeros, and whether it is valid, an ITIN, or invalid and why",
                            Accepts.TEXTS_AND_NUMBERS,
                            ONE_TO_ONE,
                            BuiltIn.SSN)
                    .withExample("123-45-6789"),
            new Algorithm(
                            "IpAddress",
                            "Replaces an IPv4 or IPv6 address, one-to-one",
                            "The version, the number of digits in each part, the prefix length, and the address ::",
                            Accepts.textsAnd(ValueKind.IP_ADDRESS),
                            ONE_TO_ONE_WITH_EXCEPTIONS,
                            BuiltIn.IP_ADDRESS)
                    .withExample("192.0.2.14"),
            new Algorithm(
                            "MacAddress",
                            "Replaces a MAC address, one-to-one",
                            "Length, separators, and upper or lower case",
                            Accepts.textsAnd(ValueKind.MAC_ADDRESS),
                            ONE_TO_ONE,
                            BuiltIn.MAC_ADDRESS)
                    .withExample("08:00:2b:01:02:03"));

    private IdentifierAlgorithms() {}
}
