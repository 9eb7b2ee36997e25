package io.maskwright.core.masking;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.cipher.SymbolCipher;
import io.maskwright.core.masking.document.Leaves;
import io.maskwright.core.masking.format.AddressRewrite;
import io.maskwright.core.masking.format.CardRewrite;
import io.maskwright.core.masking.format.IbanRewrite;
import io.maskwright.core.masking.format.PhoneRewrite;
import io.maskwright.core.masking.format.Rewrite;
import io.maskwright.core.masking.format.ScrambleRewrite;
import io.maskwright.core.masking.format.SsnRewrite;
import io.maskwright.core.masking.inside.KeptKeys;
import io.maskwright.core.masking.inside.OneValue;
import io.maskwright.core.masking.substitute.EmailSubstitution;
import io.maskwright.core.masking.substitute.FillerLookup;
import io.maskwright.core.masking.substitute.FullNameSubstitution;
import io.maskwright.core.masking.substitute.Lookup;
import io.maskwright.core.masking.substitute.StreetLookup;
import io.maskwright.core.masking.substitute.WordLookup;
import io.maskwright.core.masking.text.WordList;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.function.Function;

/** How each algorithm without parameters is put together, and the version from which its keys derive. */
enum BuiltIn implements Algorithm.Behavior {
    FIRST_NAME("FirstName/1"),
    LAST_NAME("LastName/1"),
    FULL_NAME("FullName/1"),
    EMAIL("Email/1"),
    PHONE("Phone/1"),
    STREET_ADDRESS("StreetAddress/1"),
    CITY("City/1"),
    CREDIT_CARD("CreditCard/1"),
    IBAN("Iban/1"),
    SSN("Ssn/1"),
    SCRAMBLE("Scramble/1"),
    TEXT("Text/1"),
    IP_ADDRESS("IpAddress/1"),
    MAC_ADDRESS("MacAddress/1"),
    DOCUMENT("Document/1"),
    PLACEHOLDER("Placeholder/1"),
    LABEL("Label/1"),
    NULL("Null/1");

    static final String NOT_A_PHONE = "is not a phone number: 4 or more digits, separators and an extension";

    private final String version;

    BuiltIn(String version) {
        this.version = version;
    }

    String version() {
        return version;
    }

    /** With Scramble's own keys, a value masks alike inside a document and in a column. */
    private static Masker document(MaskingKey key, Mask mask, Shape shape) {
        OneValue scramble = new OneValue(SCRAMBLE.masker(key, mask, shape));
        KeptKeys kept = new KeptKeys(List.of());
        return new PartsMasker(
                text -> Leaves.of(text, name -> kept.mask(name, scramble::mask, scramble::mask)),
                scramble.masker(),
                shape.maxLength());
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        Keys keys = new AlgorithmKeys(key, version);
        int length = shape.maxLength();
        return switch (this) {
            case FIRST_NAME -> SubstitutingMasker.lookup(firstNames(key, length), length);
            case LAST_NAME -> SubstitutingMasker.lookup(lastNames(key, length), length);
            case FULL_NAME ->
                SubstitutingMasker.lookup(
                        new FullNameSubstitution(firstNames(key, length), lastNames(key, length), length), length);
            case STREET_ADDRESS -> SubstitutingMasker.lookup(new StreetLookup(keys, length), length);
            case CITY -> SubstitutingMasker.lookup(new WordLookup(keys, WordList.cities(), length), length);
            case TEXT -> SubstitutingMasker.lookup(new FillerLookup(keys, length), length);
            case EMAIL -> SubstitutingMasker.distinct(new EmailSubstitution(keys, length), length, "is not text");
            case PHONE -> new RewritingMasker(keys, PhoneRewrite::new, NOT_A_PHONE);
            case CREDIT_CARD ->
                new RewritingMasker(keys, CardRewrite::new, "is not a card number: 12 to 19 digits and separators");
            case SSN ->
                new RewritingMasker(keys, SsnRewrite::new, "is not a social security number: 9 digits and separators");
            case IBAN ->
                symbols(
                        keys,
                        IbanRewrite::new,
                        "is not an IBAN: 2 letters, 2 digits, then 11 to 30 letters and digits");
            case IP_ADDRESS -> symbols(keys, AddressRewrite::ip, "is not an IPv4 or IPv6 address");
            case MAC_ADDRESS -> symbols(keys, AddressRewrite::mac, "is not a MAC address: 6 or 8 pairs of hex digits");
            case DOCUMENT -> document(key, mask, shape);
            case PLACEHOLDER -> new PlaceholderMasker(keys);
            case LABEL -> new LabelMasker(keys, shape.labels());
            case SCRAMBLE -> scramble(keys, shape);
            case NULL -> BuiltIn::nulls;
        };
    }

    @Override
    public int minLength(Mask mask, Shape shape) {
        return switch (this) {
            case EMAIL -> EmailSubstitution.MIN_LENGTH;
            case FIRST_NAME, LAST_NAME, FULL_NAME, STREET_ADDRESS, CITY, TEXT -> 1;
            case PHONE, CREDIT_CARD, IBAN, SSN, SCRAMBLE, IP_ADDRESS, MAC_ADDRESS, DOCUMENT, PLACEHOLDER, LABEL, NULL ->
                0;
        };
    }

    static Lookup firstNames(MaskingKey key, int maxLength) {
        return new WordLookup(new AlgorithmKeys(key, FIRST_NAME.version), WordList.firstNames(), maxLength);
    }

    static Lookup lastNames(MaskingKey key, int maxLength) {
        return new WordLookup(new AlgorithmKeys(key, LAST_NAME.version), WordList.lastNames(), maxLength);
    }

    private static Masker symbols(Keys keys, Function<SymbolCipher, Rewrite> rewrite, String reason) {
        SymbolCipher.Hashes hashes = new SymbolCipher.Hashes(keys);
        return new RewritingMasker(keys, derangement -> rewrite.apply(new SymbolCipher(derangement, hashes)), reason);
    }

    private static Masker scramble(Keys keys, Shape shape) {
        SymbolCipher.Hashes hashes = new SymbolCipher.Hashes(keys);
        boolean numeric = shape.kind() == ValueKind.DECIMAL;
        return new RewritingMasker(
                keys,
                derangement -> new ScrambleRewrite(
                        derangement, new SymbolCipher(derangement, hashes), shape.charset(), numeric),
                "is not valid UTF-8 text");
    }

    private static Values nulls(Values input) {
        Values output = new Values(input.count(), 0);
        for (int i = 0; i < input.count(); i++) {
            output.addNull();
        }
        return output;
    }
}
