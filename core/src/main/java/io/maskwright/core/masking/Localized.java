package io.maskwright.core.masking;

import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.format.NumberingPlan;
import io.maskwright.core.masking.format.PhoneRewrite;
import io.maskwright.core.masking.substitute.FullNameSubstitution;
import io.maskwright.core.masking.substitute.LocalStreet;
import io.maskwright.core.masking.substitute.PhraseLookup;
import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.Phrases;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Locale;

/** Puts together the algorithms that have a locale. In English, each is as {@link BuiltIn} makes it. */
enum Localized implements Algorithm.Behavior {
    FIRST_NAME(BuiltIn.FIRST_NAME),
    LAST_NAME(BuiltIn.LAST_NAME),
    FULL_NAME(BuiltIn.FULL_NAME),
    STREET_ADDRESS(BuiltIn.STREET_ADDRESS),
    CITY(BuiltIn.CITY),
    PHONE(BuiltIn.PHONE);

    static final Parameter LOCALE = Parameter.choice(
                    "locale",
                    "The language, with its country: US, Germany, France, Spain, Portugal, Italy or the Netherlands",
                    List.of("en", "de", "fr", "es", "pt", "it", "nl"))
            .implied();
    private static final Parameter ORDER = Parameter.choice(
                    "order", "Whether every name is written as Last, First", List.of("as_given", "last_first"))
            .implied();

    private final BuiltIn english;

    Localized(BuiltIn english) {
        this.english = english;
    }

    @Override
    public List<Parameter> parameters() {
        return this == FULL_NAME ? List.of(LOCALE, ORDER) : List.of(LOCALE);
    }

    @Override
    public int minLength(Mask mask, Shape shape) {
        return english.minLength(mask, shape);
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        String locale = LOCALE.textIn(mask);
        if (LOCALE.isDefaultIn(mask) && ORDER.isDefaultIn(mask)) {
            return english.masker(key, mask, shape);
        }
        Keys keys = keys(key, locale);
        int length = shape.maxLength();
        return switch (this) {
            case FIRST_NAME, LAST_NAME, CITY -> SubstitutingMasker.lookup(lookup(key, locale, shape), length);
            case FULL_NAME -> SubstitutingMasker.lookup(fullName(key, mask, shape), length);
            case STREET_ADDRESS ->
                SubstitutingMasker.lookup(
                        new LocalStreet(keys, lookup(key, locale, shape), locale.equals("fr"), length), length);
            case PHONE ->
                new RewritingMasker(
                        keys,
                        derangement ->
                                new PhoneRewrite(derangement, NumberingPlan.valueOf(locale.toUpperCase(Locale.ROOT))),
                        BuiltIn.NOT_A_PHONE);
        };
    }

    private static Substitution fullName(MaskingKey key, Mask mask, Shape shape) {
        String locale = LOCALE.textIn(mask);
        int length = shape.maxLength();
        boolean inEnglish = LOCALE.isDefaultIn(mask);
        return new FullNameSubstitution(
                inEnglish ? BuiltIn.firstNames(key, length) : FIRST_NAME.lookup(key, locale, shape),
                inEnglish ? BuiltIn.lastNames(key, length) : LAST_NAME.lookup(key, locale, shape),
                new FullNameSubstitution.Style(!ORDER.isDefaultIn(mask), !inEnglish),
                length);
    }

    private PhraseLookup lookup(MaskingKey key, String locale, Shape shape) {
        String list = switch (this) {
            case FIRST_NAME -> "first-names";
            case LAST_NAME -> "last-names";
            case CITY -> "cities";
            default -> "streets";
        };
        // A CHECK that lists names is left to the pre-checks, as it is in English.
        Storable column = new Storable(new Shape(ValueKind.TEXT, shape.maxLength(), shape.charset()));
        return new PhraseLookup(keys(key, locale), Phrases.frozen(locale, list), column, shape.maxLength());
    }

    private Keys keys(MaskingKey key, String locale) {
        return new AlgorithmKeys(key, english.version() + "/" + locale);
    }
}
