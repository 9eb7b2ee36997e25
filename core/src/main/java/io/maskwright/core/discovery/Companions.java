package io.maskwright.core.discovery;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Recognizes a column that says nothing alone by how its values go with those of the table's other columns. */
record Companions(Domains domains, List<ColumnClues> columns) {
    private static final double CONFIDENCE = 0.55;
    private static final int SHORTEST_NAME = 4;
    private static final int FEWEST_VALUES = 4;
    private static final int PROSE_WORDS = 12;
    private static final Pattern CODE = Pattern.compile("(?=.*\\d)(?=.*[A-Z])[A-Z\\d]{9,20}");
    private static final Pattern HOUSE_NUMBER = Pattern.compile("(?!(?:19|20)\\d\\d$)\\d{1,5} ?[A-Za-z]?");

    Optional<Suspicion> weigh(Surroundings around) {
        ColumnClues clues = columns.get(around.position());
        if (clues.values().isEmpty() || around.subject().isImpersonal()) {
            return Optional.empty();
        }
        Optional<Suspicion> found = clues.type() == ValueType.TEXT && around.closeness() == Closeness.PERSON
                ? inEmails(clues, around)
                        .or(() -> ofSurnames(clues, around))
                        .or(() -> prose(clues))
                        .or(() -> identifier(clues, around))
                : Optional.empty();
        return found.or(() -> houseNumber(clues, around)).or(() -> city(clues, around));
    }

    /** No list has every name, but people's addresses are made of theirs. */
    private Optional<Suspicion> inEmails(ColumnClues clues, Surroundings around) {
        if (!isOneWord(clues)) {
            return Optional.empty();
        }
        String mailboxes = valuesOf("EMAIL", around)
                .map(value -> Words.fold(
                        value.text().substring(0, Math.max(0, value.text().indexOf('@')))))
                .collect(joining(" "));
        return most(
                clues,
                "LAST_NAME",
                "occur in the table's email addresses",
                value -> letters(value).length() >= SHORTEST_NAME && mailboxes.contains(letters(value)));
    }

    private Optional<Suspicion> ofSurnames(ColumnClues clues, Surroundings around) {
        if (!isOneWord(clues)) {
            return Optional.empty();
        }
        List<String> surnames = valuesOf("LAST_NAME", around)
                .map(Companions::letters)
                .filter(name -> name.length() >= SHORTEST_NAME)
                .toList();
        return most(clues, "USERNAME", "are made from the table's last names", value -> {
            String letters = letters(value);
            return surnames.stream().anyMatch(name -> letters.endsWith(name) || letters.startsWith(name));
        });
    }

    private Optional<Suspicion> prose(ColumnClues clues) {
        return clues.meaningless()
                ? most(
                        clues,
                        "FREE_TEXT",
                        "are prose, in a table of people",
                        value -> value.words().size() >= PROSE_WORDS)
                : Optional.empty();
    }

    /** A database's own keys are short or share a prefix; those that an authority issues are neither. */
    private Optional<Suspicion> identifier(ColumnClues clues, Surroundings around) {
        ColumnValues values = clues.values();
        boolean issued = clues.meaningless()
                && values.count() == values.filled()
                && IntStream.of(-2, -1, 1, 2)
                        .anyMatch(offset -> around.is(offset, "FIRST_NAME", "LAST_NAME", "FULL_NAME", "DOB"))
                && values.all().stream()
                                .map(value -> value.text().charAt(0))
                                .distinct()
                                .count()
                        >= FEWEST_VALUES;
        return issued
                ? most(
                        clues,
                        "NATIONAL_ID",
                        "are long codes, one for each person",
                        value -> CODE.matcher(value.text()).matches())
                : Optional.empty();
    }

    private Optional<Suspicion> city(ColumnClues clues, Surroundings around) {
        Domain city = domains.require("CITY");
        boolean completesAddress = clues.meaningless()
                && around.is(-1, "ZIP")
                && IntStream.of(-2, -3).anyMatch(offset -> around.is(offset, "ADDRESS"))
                && !around.holds(city)
                && clues.values()
                                .tally(value ->
                                        value.digits() == 0 && value.text().length() > 3)
                                .share()
                        >= 0.8;
        return completesAddress
                ? Optional.of(new Suspicion(
                        city, CONFIDENCE, List.of("It follows a street and a postal code that have no city")))
                : Optional.empty();
    }

    private Optional<Suspicion> houseNumber(ColumnClues clues, Surroundings around) {
        boolean besideBareStreet = clues.meaningless()
                && !clues.key()
                && around.position() > 0
                && IntStream.of(-1, 1)
                        .anyMatch(side -> around.is(side, "ADDRESS")
                                && columns.get(around.position() + side)
                                                .values()
                                                .tally(value -> value.digits() > 0)
                                                .share()
                                        < 0.2);
        return besideBareStreet
                ? most(
                        clues,
                        "HOUSE_NO",
                        "are small numbers, beside streets that have none",
                        value -> HOUSE_NUMBER.matcher(value.text()).matches())
                : Optional.empty();
    }

    private Optional<Suspicion> most(ColumnClues clues, String domain, String says, Predicate<Value> test) {
        ColumnValues.Tally tally = clues.values().tally(test);
        return tally.share() >= 0.6 && tally.passed() >= FEWEST_VALUES
                ? Optional.of(new Suspicion(domains.require(domain), CONFIDENCE, List.of(tally.inWords() + " " + says)))
                : Optional.empty();
    }

    private Stream<Value> valuesOf(String domain, Surroundings around) {
        return IntStream.range(0, columns.size())
                .filter(at -> at != around.position() && around.is(at - around.position(), domain))
                .mapToObj(columns::get)
                .flatMap(other -> other.values().all().stream());
    }

    private static boolean isOneWord(ColumnClues clues) {
        return clues.values().tally(value -> value.text().indexOf(' ') < 0).share() >= 0.6;
    }

    private static String letters(Value value) {
        return String.join("", value.words());
    }
}
