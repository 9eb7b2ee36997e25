package io.maskwright.core.discovery;

import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one column's name, comment, type and values say, before its table is taken into account. */
final class ColumnClues {
    /** Further on, a comment talks of other things. */
    private static final int COMMENT_WORDS = 8;

    /** Their types have names such as "inet" and "point". */
    private static final Set<ValueKind> TELLING_KINDS =
            EnumSet.of(ValueKind.IP_ADDRESS, ValueKind.MAC_ADDRESS, ValueKind.OTHER);

    private static final Set<String> GENERIC = Set.of(
            "number", "value", "amount", "rate", "wert", "betrag", "valeur", "montant", "valor", "importe", "valore",
            "importo", "waarde", "bedrag");

    /** A domain's phrase, and where it was found: in the column's "name", "comment" or "type". */
    record Mention(NameMatch match, String place) {}

    private final Column column;
    private final ColumnValues values;
    private final ValueType type;
    private final List<String> words;
    private final boolean meaningless;
    private final boolean unread;
    private final boolean key;
    private final List<Mention> mentions = new ArrayList<>();
    private final IdentityHashMap<ValueRule, ColumnValues.Tally> tallies = new IdentityHashMap<>();

    /**
     * Reads the name and the comment.
     *
     * @param prefix the letters with which most of the table's columns begin
     * @param suffix those with which most of them end
     * @param declaredKey whether it is part of the primary key or of a foreign key
     */
    ColumnClues(
            Column column,
            ColumnValues values,
            String prefix,
            String suffix,
            boolean declaredKey,
            Vocabulary vocabulary) {
        this.column = column;
        this.values = values;
        this.type = ValueType.of(column, values);
        List<Vocabulary.Reading> readings = new ArrayList<>(List.of(vocabulary.read(column.name())));
        if (Words.fold(column.name()).startsWith(prefix)) {
            // A column's own first letters may be taken for part of the prefix, as the "f" of CSFNAME among CSF...
            for (int length = prefix.length();
                    length >= 2 && length < column.name().length();
                    length--) {
                readings.add(vocabulary.read(column.name().substring(length)));
            }
        }
        int stem = column.name().length() - suffix.length();
        if (!suffix.isEmpty() && stem >= 2 && Words.fold(column.name()).endsWith(suffix)) {
            readings.add(vocabulary.read(column.name().substring(0, stem)));
        }
        Vocabulary.Reading name = readings.stream()
                .filter(reading ->
                        !reading.guessed() && !NameMatch.in(reading, vocabulary).isEmpty())
                .findFirst()
                .orElse(readings.get(0));
        this.words = name.words();
        this.meaningless = readings.stream().allMatch(vocabulary::isMeaningless);
        this.unread = readings.stream().allMatch(vocabulary::isUnread);
        this.key = declaredKey || words.stream().anyMatch(Words.KEYS::has);
        mention(name, "name", vocabulary);
        if (column.comment() != null && words.stream().noneMatch(Words.ATTRIBUTES::hasFormOf)) {
            List<String> comment = NameWords.split(column.comment());
            mention(
                    new Vocabulary.Reading(comment.subList(0, Math.min(COMMENT_WORDS, comment.size())), false),
                    "comment",
                    vocabulary);
        }
        ColumnType declared = column.type();
        if (TELLING_KINDS.contains(declared.kind()) || !declared.declared().equalsIgnoreCase(declared.base())) {
            String typeName = declared.declared().substring(declared.declared().lastIndexOf('.') + 1);
            mention(new Vocabulary.Reading(NameWords.split(typeName), false), "type", vocabulary);
        }
    }

    Column column() {
        return column;
    }

    ColumnValues values() {
        return values;
    }

    ValueType type() {
        return type;
    }

    List<String> words() {
        return words;
    }

    boolean meaningless() {
        return meaningless;
    }

    /** Whether the name allows a guess. One in an unknown language allows only that at what marks a person. */
    boolean leavesRoomFor(Domain domain, ValueRule rule) {
        return meaningless
                || (unread
                        && domain.setting().marks() == Closeness.PERSON
                        && !rule.near().isEmpty());
    }

    boolean key() {
        return key;
    }

    /** Reads the name again beside its table's, which it may repeat, as PAT_NAME does, or rely on, as "number" does. */
    void readWith(List<String> tableWords, Vocabulary vocabulary) {
        List<String> own = words.stream()
                .filter(word -> word.length() < 3 || tableWords.stream().noneMatch(whole -> whole.startsWith(word)))
                .toList();
        if (own.size() < words.size()
                && EnumSet.of(Subject.PERSON, Subject.UNKNOWN).contains(Subject.of(tableWords))) {
            mention(new Vocabulary.Reading(own, true), "name", vocabulary);
        }
        if (!key && GENERIC.containsAll(words) && !words.isEmpty()) {
            mention(
                    new Vocabulary.Reading(
                            Stream.concat(tableWords.stream(), words.stream()).toList(), false),
                    "name, with its table's,",
                    vocabulary);
        }
    }

    /** The strongest mention of a domain. */
    Optional<Mention> mentionOf(Domain domain) {
        Mention best = null;
        for (Mention mention : mentions) {
            if (mention.match().domain().equals(domain)
                    && (best == null
                            || (mention.match().strong() && !best.match().strong()))) {
                best = mention;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The few domains that some table could make of this column, so that the rest are not weighed again and again. */
    List<Domain> possible(List<Domain> domains) {
        List<Domain> possible = new ArrayList<>();
        for (Domain domain : domains) {
            if (type != ValueType.FLAG && (mentionOf(domain).isPresent() || hasValuesOf(domain))) {
                possible.add(domain);
            }
        }
        return possible;
    }

    /** Whether the column is of a type that the domain takes, and enough of its values pass the rule. */
    boolean passes(Domain domain, ValueRule rule) {
        if (!domain.types().contains(type)
                && !(type == ValueType.OTHER && domain.types().contains(ValueType.TEXT))) {
            return false;
        }
        ColumnValues.Tally tally = tally(rule);
        return tally.passed() > 0 && tally.passed() * 100 >= rule.percent() * tally.judged();
    }

    ColumnValues.Tally tally(ValueRule rule) {
        return tallies.computeIfAbsent(rule, unused -> values.tally(rule.test()));
    }

    private boolean hasValuesOf(Domain domain) {
        for (ValueRule rule : domain.rules()) {
            if (rule.needs() != ValueRule.Needs.NAME
                    && (!rule.unnamed() || leavesRoomFor(domain, rule))
                    && passes(domain, rule)) {
                return true;
            }
        }
        return false;
    }

    private void mention(Vocabulary.Reading text, String place, Vocabulary vocabulary) {
        for (NameMatch match : NameMatch.in(text, vocabulary)) {
            if (couldHold(match) && (match.strong() || !place.equals("type") || type == ValueType.OTHER)) {
                mentions.add(new Mention(match, place));
            }
        }
    }

    private boolean couldHold(NameMatch match) {
        Domain domain = match.domain();
        if (!domain.types().contains(type)) {
            // An address may be held as JSON, and a tax number encrypted.
            return type.wrapsText()
                    && domain.types().contains(ValueType.TEXT)
                    && (match.strong() || type == ValueType.OTHER);
        }
        Pattern shape = domain.names().shape();
        if (shape != null && !values.isEmpty() && !type.wrapsText()) {
            return values.tally(value -> Patterns.test(shape, value.text(), Matcher::find))
                                    .share()
                            >= 0.2
                    && !(isSurrogate()
                            && values.tally(value -> value.digits() >= 7).share() < 0.5
                            && words.stream().anyMatch(Words.KEYS::has));
        }
        // With no values to go by, "address_id" is a key and "tax_id" is not.
        return !isSurrogate()
                || (shape != null && !words.stream().allMatch(word -> word.length() <= 2) && endsPhrase(match));
    }

    private boolean endsPhrase(NameMatch match) {
        return words.stream().noneMatch(Words.KEYS::has)
                || match.domain()
                        .names()
                        .strong()
                        .contains(String.join(" ", words.subList(Math.max(0, words.size() - 2), words.size())));
    }

    private boolean isSurrogate() {
        return key
                && (type == ValueType.NUMBER
                        || (type == ValueType.UUID && words.stream().anyMatch(word -> word.endsWith("id"))));
    }

    /** Whether its distinct values fill more than four rows each. */
    boolean repeats() {
        return values.filled() > 4 * values.count();
    }
}
