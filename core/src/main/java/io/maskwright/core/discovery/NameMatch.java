package io.maskwright.core.discovery;

import java.util.ArrayList;
import java.util.List;

/**
 * A domain's phrase, found in a name.
 *
 * @param strong whether it needs no other evidence
 * @param ofPerson whether the name also says whose it is, as "contact_name" does
 */
record NameMatch(Domain domain, boolean strong, boolean ofPerson) {
    private static final int LONGEST_PHRASE = 5;

    private record Span(int from, int to, Vocabulary.Claim claim) {
        boolean liesWithin(Span other) {
            return other.from <= from && to <= other.to && other.to - other.from > to - from;
        }
    }

    /** The domains that a name suggests. A phrase inside a longer one does not count: "IP address" is no address. */
    static List<NameMatch> in(Vocabulary.Reading name, Vocabulary vocabulary) {
        List<String> words = name.words();
        List<Span> spans = new ArrayList<>();
        for (int from = 0; from < words.size(); from++) {
            for (int to = from + 1; to <= Math.min(words.size(), from + LONGEST_PHRASE); to++) {
                for (Vocabulary.Claim claim : vocabulary.claimsOn(String.join("", words.subList(from, to)))) {
                    spans.add(new Span(from, to, claim));
                }
            }
        }
        List<NameMatch> matches = new ArrayList<>();
        for (Span span : spans) {
            Domain domain = span.claim().domain();
            List<String> rest = new ArrayList<>(words);
            rest.subList(span.from(), span.to()).clear();
            boolean stands = span.claim().strong()
                    || rest.stream()
                            .allMatch(word -> NameWords.isFiller(word)
                                    || domain.names().despite().contains(word)
                                    || Words.meansPeople(word));
            if (stands
                    && spans.stream().noneMatch(other -> other.claim().strong() && span.liesWithin(other))
                    && rest.stream().noneMatch(word -> rulesOut(word, domain))) {
                matches.add(new NameMatch(
                        domain,
                        span.claim().strong() && !name.guessed(),
                        rest.stream().anyMatch(Words::meansPeople)));
            }
        }
        return matches;
    }

    private static boolean rulesOut(String word, Domain domain) {
        return !domain.names().despite().contains(word)
                && (domain.names().except().contains(word)
                        || Words.ATTRIBUTES.hasFormOf(word)
                        || (Words.TIMES.has(word) && !domain.types().contains(ValueType.DATE)));
    }
}
