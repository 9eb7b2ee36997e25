package io.maskwright.core.discovery;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What a name says that a table or a column is about. */
enum Subject {
    PERSON,
    /** Something of a person's, as in "customer_order". */
    PERSONS_RECORD,
    ORGANIZATION,
    PLACE,
    THING,
    UNKNOWN;

    private static final Pattern ADDRESSES =
            Pattern.compile("(?:add?res|anschrift|direccion|domicil|enderec|indirizz|morada).*");

    static Subject of(List<String> name) {
        Set<Subject> found = EnumSet.noneOf(Subject.class);
        for (String word : name) {
            if (Words.meansPeople(word)) {
                found.add(PERSON);
            } else if (Words.ORGANIZATIONS.hasFormOf(word)) {
                found.add(ORGANIZATION);
            } else if (Words.PLACES.hasFormOf(word)) {
                found.add(PLACE);
            } else if (Words.THINGS.hasFormOf(word) || Words.ATTRIBUTES.hasFormOf(word)) {
                found.add(THING);
            } else if (!NameWords.isFiller(word) && word.length() > 3) {
                found.add(UNKNOWN);
            }
        }
        if (found.contains(PERSON)) {
            // The last word of "company_contact" says what a row is.
            return found.size() == 1 || Words.meansPeople(name.get(name.size() - 1)) ? PERSON : PERSONS_RECORD;
        }
        // The rows of "postal_address" are homes, not a list of places.
        if (name.stream().anyMatch(ADDRESSES.asMatchPredicate())) {
            found.remove(PLACE);
        }
        return found.stream().findFirst().orElse(UNKNOWN);
    }

    boolean isImpersonal() {
        return this == ORGANIZATION || this == PLACE || this == THING;
    }

    Closeness closeness() {
        return this == PERSON ? Closeness.PERSON : this == PERSONS_RECORD ? Closeness.LINKED : Closeness.NONE;
    }
}
