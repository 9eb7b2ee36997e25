package io.maskwright.core.masking;

import static io.maskwright.core.schema.ValueKind.DATE;
import static io.maskwright.core.schema.ValueKind.DECIMAL;
import static io.maskwright.core.schema.ValueKind.DYNAMIC;
import static io.maskwright.core.schema.ValueKind.INTEGER;
import static io.maskwright.core.schema.ValueKind.TEXT;
import static io.maskwright.core.schema.ValueKind.TIMESTAMP;
import static io.maskwright.core.schema.ValueKind.UUID;

import io.maskwright.core.schema.ValueKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What each built-in algorithm says of itself. */
final class Catalog {
    private static final Set<ValueKind> TEXTS = EnumSet.of(TEXT, DYNAMIC);
    private static final Set<ValueKind> TEXTS_AND_NUMBERS = EnumSet.of(TEXT, INTEGER, DECIMAL, DYNAMIC);
    private static final Set<Trait> ONE_TO_ONE = Set.of(Trait.ONE_TO_ONE);
    private static final String CASE = "Upper, lower or title case";

    static final List<Algorithm> ALGORITHMS = List.of(
            lookup("FirstName", "Picks a first name from a list", CASE, BuiltIn.FIRST_NAME),
            lookup("LastName", "Picks a last name from a list", CASE, BuiltIn.LAST_NAME),
            lookup(
                    "FullName",
                    "Masks each part of a name as FirstName and LastName do",
                    "The order of the parts, their case, and which are initials",
                    BuiltIn.FULL_NAME),
            new Algorithm(
                    "Email",
                    "Makes a distinct address in a reserved domain",
                    "The pattern of capitals",
                    TEXTS,
                    Set.of(),
                    BuiltIn.EMAIL),
            new Algorithm(
                    "Phone",
                    "Replaces a phone number and its extension, one-to-one",
                    "Length, separators, country code, trunk prefix, and which kind of area and exchange code it has",
                    TEXTS_AND_NUMBERS,
                    ONE_TO_ONE,
                    BuiltIn.PHONE),
            lookup("StreetAddress", "Makes a house number and a street", CASE, BuiltIn.STREET_ADDRESS),
            lookup("City", "Picks a city from a list", CASE, BuiltIn.CITY),
            new Algorithm(
                    "CreditCard",
                    "Replaces a card number, one-to-one",
                    "Length, separators, the first two digits, and whether it passes the Luhn check",
                    TEXTS_AND_NUMBERS,
                    ONE_TO_ONE,
                    BuiltIn.CREDIT_CARD),
            new Algorithm(
                    "Iban",
                    "Replaces the bank and account in an IBAN, one-to-one",
                    "Country, length, separators, case, where letters stand, and whether it passes the mod-97 check",
                    TEXTS,
                    ONE_TO_ONE,
                    BuiltIn.IBAN),
            new Algorithm(
                    "Ssn",
                    "Replaces a US social security number, one-to-one",
                    "Separators, the area's leading zeros, and whether it is valid, an ITIN, or invalid and why",
                    TEXTS_AND_NUMBERS,
                    ONE_TO_ONE,
                    BuiltIn.SSN),
            new Algorithm(
                    "DateShift",
                    "Moves a date to another one nearby, one-to-one",
                    "The date to within the given days, the time, the zone, and infinity",
                    EnumSet.of(TEXT, DATE, TIMESTAMP, DYNAMIC),
                    ONE_TO_ONE,
                    new DateShift()),
            new Algorithm(
                    "Scramble",
                    "Replaces the letters and digits of any text, number or UUID, one-to-one",
                    "Length, punctuation, case, and each character's class; a number's sign and range; 0 and NaN",
                    EnumSet.of(TEXT, INTEGER, DECIMAL, UUID, DYNAMIC),
                    ONE_TO_ONE,
                    BuiltIn.SCRAMBLE),
            lookup("Text", "Writes filler words", "Length, and upper, lower or mixed case", BuiltIn.TEXT),
            new Algorithm(
                    "Variance",
                    "Moves an amount by up to a share of itself",
                    "The amount to within that share, its sign and decimals; 0 and NaN",
                    TEXTS_AND_NUMBERS,
                    Set.of(Trait.LOOKUP),
                    NumberShift.VARIANCE),
            new Algorithm(
                    "Coordinate",
                    "Moves a latitude or a longitude by up to a distance",
                    "The place to within that distance, its sign and decimals; 0 and NaN",
                    EnumSet.of(TEXT, DECIMAL, DYNAMIC),
                    Set.of(Trait.LOOKUP),
                    NumberShift.COORDINATE),
            new Algorithm(
                    "IpAddress",
                    "Replaces an IPv4 or IPv6 address, one-to-one",
                    "The version, the number of digits in each part, and the prefix length",
                    EnumSet.of(TEXT, DYNAMIC, ValueKind.IP_ADDRESS),
                    ONE_TO_ONE,
                    BuiltIn.IP_ADDRESS),
            new Algorithm(
                    "MacAddress",
                    "Replaces a MAC address, one-to-one",
                    "Length, separators, and upper or lower case",
                    EnumSet.of(TEXT, DYNAMIC, ValueKind.MAC_ADDRESS),
                    ONE_TO_ONE,
                    BuiltIn.MAC_ADDRESS),
            new Algorithm(
                    "Document",
                    "Scrambles the values in JSON or XML, which stays valid",
                    "Length, structure, the names of keys, elements and attributes; true, false and null",
                    EnumSet.of(TEXT, DYNAMIC, ValueKind.DOCUMENT),
                    Set.of(),
                    BuiltIn.DOCUMENT),
            new Algorithm(
                    "Placeholder",
                    "Replaces an image by one pixel, and other binary data by keyed bytes",
                    "Whether it is an image; otherwise its length, up to 64 bytes",
                    EnumSet.of(DYNAMIC, ValueKind.BINARY),
                    Set.of(Trait.TAKES_BYTES),
                    BuiltIn.PLACEHOLDER),
            new Algorithm(
                    "Label",
                    "Replaces each value that an enum or a CHECK lists by another of them, one-to-one",
                    "Which rows share a label",
                    EnumSet.of(TEXT, DYNAMIC, ValueKind.OTHER),
                    Set.of(Trait.ONE_TO_ONE, Trait.NEEDS_LABELS),
                    BuiltIn.LABEL),
            new Algorithm(
                    "Null",
                    "Writes NULL",
                    "Nothing",
                    EnumSet.allOf(ValueKind.class),
                    Set.of(Trait.WRITES_NULL),
                    BuiltIn.NULL));

    private Catalog() {}

    private static Algorithm lookup(String name, String description, String keeps, BuiltIn behavior) {
        return new Algorithm(name, description, keeps, TEXTS, Set.of(Trait.LOOKUP), behavior);
    }
}
