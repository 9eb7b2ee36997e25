package io.maskwright.core.masking;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.masking.date.DateFormat;
import io.maskwright.core.masking.row.PersonMasker;
import io.maskwright.core.masking.row.PersonShiftMasker;
import io.maskwright.core.masking.row.PlaceMasker;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.schema.ValueKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The algorithms that read other columns of the row. */
final class RowAlgorithms {
    private static final Set<Trait> TRAITS = Set.of(Trait.READS_ROW);
    private static final Set<Trait> KEEPING = Set.of(Trait.READS_ROW, Trait.MAY_KEEP);

    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                    "Person",
                    "Masks a first name, last name, full name and email so that they agree",
                    "The case of the names, and whether the last name comes first",
                    Accepts.TEXTS,
                    TRAITS,
                    new Person()),
            new Algorithm(
                    "Place",
                    "Gives a city, region and postal code those of one other real town",
                    "Upper or lower case, and whether the region is a code",
                    Accepts.textsAnd(ValueKind.INTEGER),
                    TRAITS,
                    new Place()),
            new Algorithm(
                    "PersonDateShift",
                    "Moves all the dates of one person by the same number of days",
                    "Intervals and order, the date to within the given days, the time, infinity, 0001-01-01 and 9999-12-31",
                    Accepts.TEXTS_AND_DATES,
                    KEEPING,
                    new PersonDateShift()),
            new Algorithm(
                    "Conditional",
                    "Chooses the algorithm for each row by the value of another column",
                    "What the chosen algorithm keeps; everything where that is Keep",
                    EnumSet.complementOf(EnumSet.of(ValueKind.BINARY)),
                    Set.of(Trait.READS_ROW, Trait.MAY_KEEP, Trait.SEARCHES_ROW),
                    new Conditional()));

    private RowAlgorithms() {}

    private static String role(Mask mask) {
        return requireNonNullElse(mask.options().role(), "");
    }

    private static Optional<String> unknownRole(Mask mask, List<String> roles) {
        return roles.contains(role(mask))
                ? Optional.empty()
                : Optional.of(mask.algorithm() + " needs the column's role as its \"algorithm_field_name\": "
                        + String.join(", ", roles) + "." + NearMatch.hint(role(mask), roles));
    }

    private static final class Person implements Algorithm.Behavior {
        /** Later roles are made from earlier ones. */
        private static final List<String> ROLES =
                List.of(PersonMasker.FIRST, PersonMasker.LAST, PersonMasker.FULL, PersonMasker.EMAIL);

        @Override
        public Masker masker(MaskingKey key, Mask mask, Shape shape) {
            Mask alone = alone(mask);
            Masker masker = Algorithms.of(alone).masker(key, alone, shape);
            return role(mask).equals(PersonMasker.FIRST) || role(mask).equals(PersonMasker.LAST)
                    ? masker
                    : new PersonMasker(
                            role(mask).equals(PersonMasker.EMAIL),
                            masker,
                            new AlgorithmKeys(key, "Person/1"),
                            shape.maxLength());
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(Localized.LOCALE);
        }

        @Override
        public List<String> roles() {
            return ROLES;
        }

        @Override
        public Optional<String> objection(Mask mask, Shape shape) {
            return unknownRole(mask, ROLES).or(() -> Algorithms.of(alone(mask)).misfit(alone(mask), shape));
        }

        @Override
        public boolean crowded(Mask mask, Shape shape) {
            return !ROLES.contains(role(mask)) || Algorithms.of(alone(mask)).mayCollide(alone(mask), shape);
        }

        private static Mask alone(Mask mask) {
            return Algorithms.resolve(
                    Groups.algorithmAlone(role(mask)),
                    role(mask).equals(PersonMasker.EMAIL) ? Map.of() : mask.parameters(),
                    null);
        }
    }

    private static final class Place implements Algorithm.Behavior {
        private static final List<String> ROLES =
                List.of(PlaceMasker.CITY, PlaceMasker.REGION, PlaceMasker.POSTAL_CODE);

        @Override
        public Masker masker(MaskingKey key, Mask mask, Shape shape) {
            return new PlaceMasker(new AlgorithmKeys(key, "Place/1"), role(mask), Localized.LOCALE.textIn(mask), shape);
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(Localized.LOCALE);
        }

        @Override
        public List<String> roles() {
            return ROLES;
        }

        @Override
        public Optional<String> objection(Mask mask, Shape shape) {
            boolean suitsKind = !shape.holdsOnlyNumbers()
                    || (role(mask).equals(PlaceMasker.POSTAL_CODE)
                            && PlaceMasker.hasNumericPostalCodes(Localized.LOCALE.textIn(mask)));
            return unknownRole(mask, ROLES)
                    .or(
                            () -> suitsKind
                                    ? Optional.empty()
                                    : Optional.of(
                                            "Place writes a number only for a postal code that is all digits in its locale. Use Scramble."));
        }

        @Override
        public boolean crowded(Mask mask, Shape shape) {
            return true;
        }
    }

    private static final class PersonDateShift implements Algorithm.Behavior {
        private static final Parameter BY =
                Parameter.text("by", "The column that says whose date it is, such as customer_id", "");
        private static final Parameter DAYS =
                new Parameter("days", "The furthest that a person's dates move, either way", 365, 1, 36_500);

        @Override
        public Masker masker(MaskingKey key, Mask mask, Shape shape) {
            String pattern = shape.holdsOnlyDates() ? null : mask.dateFormat();
            return new PersonShiftMasker(
                    new AlgorithmKeys(key, "PersonDateShift/1"),
                    BY.textIn(mask),
                    DAYS.valueIn(mask),
                    pattern == null ? null : new DateFormat(pattern),
                    shape.holdsOnlyDates() ? Shape.UNLIMITED : shape.maxLength());
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(BY, DAYS);
        }

        @Override
        public boolean takesDateFormat() {
            return true;
        }

        @Override
        public List<String> reads(Mask mask) {
            return BY.textIn(mask).isEmpty() ? List.of() : List.of(BY.textIn(mask));
        }

        @Override
        public Optional<String> objection(Mask mask, Shape shape) {
            return reads(mask).isEmpty()
                    ? Optional.of("PersonDateShift needs the parameter \"by\": the column that says whose date it is.")
                    : Optional.empty();
        }

        @Override
        public boolean crowded(Mask mask, Shape shape) {
            return true;
        }
    }
}
