package io.maskwright.core.masking;

import java.util.List;
import java.util.Set;

/** Names, addresses and ways to reach a person. */
final class PersonAlgorithms {
    private static final String CASE = "Upper, lower or title case";

    static final List<Algorithm> ALL = List.of(
            lookup("FirstName", "Picks a first name from a list", CASE, Localized.FIRST_NAME)
                    .withExample("Ada"),
            lookup("LastName", "Picks a last name from a list", CASE, Localized.LAST_NAME)
                    .withExample("Lovelace"),
            lookup(
                            "FullName",
                            "Masks each part of a name as FirstName and LastName do",
                            "The order of the parts, their case, and which are initials",
                            Localized.FULL_NAME)
                    .withExample("Lovelace, Ada"),
            new Algorithm(
                            "Email",
                            "Makes a distinct address in a reserved domain",
                            "The pattern of capitals",
                            Accepts.TEXTS,
                            Set.of(),
                            BuiltIn.EMAIL)
                    .withExample("ada@mail.test"),
            new Algorithm(
                            "Phone",
                            "Replaces a phone number and its extension, one-to-one",
                            "Length, separators, country code, trunk prefix, and the kind of line or of area and exchange code",
                            Accepts.TEXTS_AND_NUMBERS,
                            Set.of(Trait.ONE_TO_ONE),
                            Localized.PHONE)
                    .withExample("+1 (212) 555-0134"),
            lookup("StreetAddress", "Makes a house number and a street", CASE, Localized.STREET_ADDRESS)
                    .withExample("12 St James's Square"),
            lookup("City", "Picks a city from a list", CASE, Localized.CITY).withExample("London"));

    private PersonAlgorithms() {}

    private static Algorithm lookup(String name, String description, String keeps, Algorithm.Behavior behavior) {
        return new Algorithm(name, description, keeps, Accepts.TEXTS, Set.of(Trait.LOOKUP), behavior);
    }
}
