package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;
import java.util.Map;
import java.util.Set;

/** Delphix's names for its algorithms, each with the one of ours that does its job. */
final class Synonyms {
    private static final String DELPHIX_PREFIX = "dlpx-core:";
    private static final Set<String> REFUSED = Set.of("SecureShuffle", "Shuffle");

    /** @param parameters those that the name stands for; a job's own come first */
    record Meaning(String algorithm, Map<String, String> parameters) {}

    static final Map<String, Meaning> ALL = Map.ofEntries(
            plain("FirstNameLookup", "FirstName"),
            plain("LastNameLookup", "LastName"),
            plain("FullNMLookup", "FullName"),
            plain("EmailLookup", "Email"),
            plain("Email SL", "Email"),
            plain("Email Unique", "Email"),
            plain("TelephoneNoLookup", "Phone"),
            plain("Phone US", "Phone"),
            plain("Phone Unique", "Phone"),
            plain("AddrLookup", "StreetAddress"),
            plain("USCitiesLookup", "City"),
            plain("IBAN", "Iban"),
            plain("SsnTK", "Ssn"),
            plain("DateShiftDiscrete", "DateShift"),
            plain("DateShiftFixed", "DateShift"),
            plain("DateShiftVariable", "DateShift"),
            plain("CM Alpha-Numeric", "Scramble"),
            plain("CM Numeric", "Scramble"),
            plain("CM Digits", "Scramble"),
            plain("AccNoLookup", "Scramble"),
            plain("DrivingLicenseNoLookup", "Scramble"),
            plain("AccountTK", "Scramble"),
            plain("NameTK", "Scramble"),
            plain("RepeatFirstDigit", "Scramble"),
            Map.entry("LastCommaFirstLookup", new Meaning("FullName", Map.of("order", "last_first"))),
            stock("AddrLine2Lookup", "address_line2"),
            stock("BusinessLegalEntityLookup", "companies"),
            stock("DummyHospitalNameLookup", "hospitals"),
            stock("SchoolNameLookup", "schools"),
            stock("USCountiesLookup", "us_counties"),
            stock("USstatecodesLookup", "us_state_codes"),
            stock("USstatesLookup", "us_states"),
            stock("WebURLsLookup", "urls"),
            stock("SwiftCode SL", "swift_codes"),
            plain("RandomValueLookup", "Lookup"),
            plain("CommentLookup", "Text"),
            plain("NullValueLookup", "Null"));

    private Synonyms() {}

    /** Any other name means itself. */
    static Meaning of(String name) {
        String bare = name.startsWith(DELPHIX_PREFIX)
                ? name.substring(DELPHIX_PREFIX.length()).strip()
                : name;
        if (REFUSED.contains(bare)) {
            throw new MaskwrightException(bare + " is refused: it publishes every real value, only in another row."
                    + " Use Lookup with a file of the values that may appear, or Variance for amounts.");
        }
        return ALL.getOrDefault(bare, new Meaning(bare, Map.of()));
    }

    static boolean isReserved(String name) {
        return ALL.containsKey(name) || REFUSED.contains(name);
    }

    private static Map.Entry<String, Meaning> stock(String synonym, String list) {
        return Map.entry(synonym, new Meaning("Lookup", Map.of("list", list)));
    }

    private static Map.Entry<String, Meaning> plain(String synonym, String algorithm) {
        return Map.entry(synonym, new Meaning(algorithm, Map.of()));
    }
}
