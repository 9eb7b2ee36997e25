package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.masking.text.Ascii;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Looks inside free text and documents, where one value in a thousand is enough to leak. */
final class ContentScan {
    private static final String FREE_TEXT = "FREE_TEXT";
    private static final String DOCUMENT = "DOCUMENT";

    private static final Pattern EMAIL = Pattern.compile("(?<![\\w.+-])[\\w.+-]++@[\\w-]++(?:\\.[\\w-]++)++");

    /** An IBAN in groups, a number in groups, or a word with a digit in it. */
    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\w.+-])(?:[A-Z]{2}\\d\\d(?: [A-Z\\d]{4}){2,7}(?: \\d{1,3})?\\b"
                    + "|[+(]{0,2}\\d[\\d ()./-]{5,30}\\d(?![\\w-])|(?=[A-Za-z-]*+\\d)[\\w-]{6,40}+)");

    /** A JSON key, an XML element or attribute, or a key of an hstore. */
    private static final Pattern FIELD =
            Pattern.compile("\"([^\"]{2,40})\"\\s*+(?::|=>)|<(?:\\w++:)?+([\\w.-]{2,40}+)|\\s([\\w-]{2,40}+)=[\"']");

    private static final int SHORTEST_NUMBER = 9;
    private static final String NUMBER_SIGNS = " ()./-";
    private static final int DOCUMENTS_READ = 200;

    private record Sought(Domain domain, ValueRule rule) {}

    private final Domains domains;
    private final List<Sought> sought;

    ContentScan(Domains domains) {
        this.domains = domains;
        this.sought = domains.all().stream()
                .flatMap(domain ->
                        domain.rules().stream().filter(ValueRule::inText).map(rule -> new Sought(domain, rule)))
                .toList();
    }

    Optional<Suspicion> scan(ColumnClues clues, Surroundings around) {
        ValueType type = clues.type();
        if (type != ValueType.TEXT && !type.wrapsText()) {
            return Optional.empty();
        }
        ColumnValues values = clues.values();
        List<String> evidence = new ArrayList<>();
        Map<Domain, Integer> counts = new LinkedHashMap<>();
        for (Value value : values.all()) {
            domainInside(value).ifPresent(domain -> counts.merge(domain, 1, Integer::sum));
        }
        counts.forEach((domain, count) -> evidence.add(
                new ColumnValues.Tally(count, values.count()).inWords() + " contain data of " + domain.name()));
        if (type == ValueType.DOCUMENT || type == ValueType.OTHER) {
            fieldDomains(values, around)
                    .forEach(domain -> evidence.add("The name of a field inside suggests " + domain));
        }
        double confidence = evidence.isEmpty() ? 0.55 : 0.8;
        if (evidence.isEmpty()
                && (type == ValueType.DOCUMENT || !around.subject().isImpersonal())) {
            ColumnValues.Tally naming =
                    values.tally(value -> value.words().size() >= 4 && Dictionaries.namesSomeone(value));
            if (naming.passed() >= 2 && naming.share() >= (around.closeness() == Closeness.NONE ? 0.3 : 0.05)) {
                evidence.add(naming.inWords() + " contain a person's name");
            }
        }
        return evidence.isEmpty()
                ? Optional.empty()
                : Optional.of(new Suspicion(
                        domains.require(type == ValueType.DOCUMENT ? DOCUMENT : FREE_TEXT), confidence, evidence));
    }

    /** Whether any of the values has an identifier or a full name inside. */
    boolean mentionsPeople(ColumnValues values) {
        return values.all().stream()
                .anyMatch(value -> domainInside(value).isPresent() || Dictionaries.namesSomeone(value));
    }

    FieldNames fieldsOf(List<String> documents) {
        return new FieldNames(documents, domains.vocabulary());
    }

    static Set<String> fieldNames(String document) {
        return FIELD.matcher(document)
                .results()
                .map(field -> requireNonNullElse(
                        field.group(1), requireNonNullElse(field.group(2), String.valueOf(field.group(3)))))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private Optional<Domain> domainInside(Value value) {
        String text = value.text();
        Optional<Domain> found = text.indexOf('@') > 0 ? domainAmong(EMAIL, text) : Optional.empty();
        return found.isPresent() || !mayHoldNumber(text) || isBareCode(text) ? found : domainAmong(NUMBER, text);
    }

    /** One pass that spares most text the patterns: it needs a long number, three dots in one, or a long code. */
    private static boolean mayHoldNumber(String text) {
        int digits = 0;
        int dots = 0;
        int codeLength = 0;
        boolean codeHasDigit = false;
        for (int at = 0; at < text.length(); at++) {
            char code = text.charAt(at);
            boolean digit = Ascii.isDigit(code);
            boolean inNumber = digit || (digits > 0 && NUMBER_SIGNS.indexOf(code) >= 0);
            boolean inCode = digit || Ascii.isUpper(code);
            digits = inNumber ? digits + (digit ? 1 : 0) : 0;
            dots = inNumber ? dots + (code == '.' ? 1 : 0) : 0;
            codeLength = inCode ? codeLength + 1 : 0;
            codeHasDigit = inCode && (codeHasDigit || digit);
            if (digits >= SHORTEST_NUMBER || (dots == 3 && digit) || (codeLength >= SHORTEST_NUMBER && codeHasDigit)) {
                return true;
            }
        }
        return false;
    }

    /** In a column of bare codes, one in ten passes a checksum by chance. */
    private static boolean isBareCode(String text) {
        boolean parted = false;
        int letters = 0;
        for (int at = 0; at < text.length(); at++) {
            parted |= " :=<".indexOf(text.charAt(at)) >= 0;
            letters += Character.isLetter(text.charAt(at)) ? 1 : 0;
        }
        return "{[+(".indexOf(text.charAt(0)) < 0 && !(parted && letters >= 3);
    }

    private Optional<Domain> domainAmong(Pattern candidates, String text) {
        Matcher matcher = candidates.matcher(text);
        while (matcher.find()) {
            Value candidate = new Value(matcher.group());
            for (Sought one : sought) {
                if (one.rule().test().test(candidate)) {
                    return Optional.of(one.domain());
                }
            }
        }
        return Optional.empty();
    }

    private List<String> fieldDomains(ColumnValues values, Surroundings around) {
        Set<String> fields = new LinkedHashSet<>();
        values.all().stream().limit(DOCUMENTS_READ).forEach(value -> fields.addAll(fieldNames(value.text())));
        Vocabulary vocabulary = domains.vocabulary();
        return fields.stream()
                .limit(TableSample.ROWS)
                .map(vocabulary::read)
                .filter(name -> name.words().stream().noneMatch(Words.KEYS::has))
                .flatMap(name -> NameMatch.in(name, vocabulary).stream())
                .filter(match -> match.strong()
                        || (around.closeness() == Closeness.PERSON
                                && match.domain().setting().marks() != Closeness.NONE))
                .map(match -> match.domain().name())
                .distinct()
                .limit(5)
                .toList();
    }
}
