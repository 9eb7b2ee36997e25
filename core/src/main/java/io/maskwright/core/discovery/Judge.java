package io.maskwright.core.discovery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Weighs the evidence that one column, in its table, holds one domain's data. */
record Judge(ColumnClues clues, Surroundings around) {
    private static final double BY_NAME_AND_VALUES = 0.92;
    private static final double BY_NAME = 0.85;
    private static final double BY_NAME_AND_TABLE = 0.72;
    private static final double BY_COMMENT = 0.7;
    private static final double BY_VALUES = 0.62;
    private static final double BY_VALUES_AND_TABLE = 0.5;
    private static final double BY_GUESS = 0.4;

    /** The most for the address of a shop or a supplier, which may be someone's home. */
    private static final double OF_A_BUSINESS = 0.7;

    Optional<Suspicion> weigh(Domain domain) {
        if (domain.setting().locates() && around.subject() == Subject.PLACE && around.closeness() == Closeness.NONE) {
            return Optional.empty();
        }
        Optional<ColumnClues.Mention> mention = clues.mentionOf(domain);
        Optional<Suspicion> found =
                mention.flatMap(named -> byMention(domain, named)).or(() -> byValues(domain));
        return domain.setting().locates() && around.subject().isImpersonal()
                ? found.map(one -> new Suspicion(domain, Math.min(one.confidence(), OF_A_BUSINESS), one.evidence()))
                : found;
    }

    private Optional<Suspicion> byMention(Domain domain, ColumnClues.Mention mention) {
        NameMatch match = mention.match();
        String named = "The column's " + mention.place() + " suggests " + domain.name();
        for (ValueRule rule : domain.rules()) {
            // A guess confirms nothing: any capitalized word could be a surname.
            if (!rule.unnamed()
                    && holds(domain, rule, 1)
                    && (match.strong() || match.ofPerson() || confirmsWeakName(domain, rule))) {
                double bonus = 0.05 * clues.tally(rule).share() + (match.strong() ? 0.02 : 0);
                return Optional.of(new Suspicion(domain, BY_NAME_AND_VALUES + bonus, List.of(named, sentence(rule))));
            }
        }
        if (match.strong()) {
            return Optional.of(
                    new Suspicion(domain, mention.place().equals("comment") ? BY_COMMENT : BY_NAME, List.of(named)));
        }
        if (match.ofPerson()) {
            return Optional.of(new Suspicion(domain, BY_NAME_AND_TABLE, List.of(named + ", and speaks of a person")));
        }
        return around.closeness().reaches(domain.names().weakNeeds())
                ? Optional.of(new Suspicion(domain, BY_NAME_AND_TABLE, List.of(named, around.inWords())))
                : Optional.empty();
    }

    private boolean confirmsWeakName(Domain domain, ValueRule rule) {
        // That a date column holds dates, or a product's picture an image, says nothing of whose they are.
        boolean needsPeople =
                rule.needs() == ValueRule.Needs.PERSON || domain.types().contains(ValueType.DATE);
        boolean ofAThing = around.subject().isImpersonal()
                && !rule.near().isEmpty()
                && around.near(rule).isEmpty();
        return around.closeness() == Closeness.PERSON
                || (!namesThings(rule) && !ofAThing && (!needsPeople || around.closeness() == Closeness.LINKED));
    }

    private Optional<Suspicion> byValues(Domain domain) {
        Suspicion best = null;
        for (ValueRule rule : domain.rules()) {
            boolean categories = rule.onePerPerson() && clues.repeats();
            int least =
                    around.closeness() == Closeness.PERSON && !categories ? Math.min(2, rule.least()) : rule.least();
            if (applies(domain, rule) && holds(domain, rule, least) && !isSpokenFor(domain, rule)) {
                Suspicion found = byRule(domain, rule);
                best = found != null && (best == null || found.confidence() > best.confidence()) ? found : best;
            }
        }
        return Optional.ofNullable(best);
    }

    private @Nullable Suspicion byRule(Domain domain, ValueRule rule) {
        ColumnValues.Tally tally = clues.tally(rule);
        List<String> evidence = new ArrayList<>(List.of(sentence(rule)));
        if (namesThings(rule)) {
            return tally.share() >= 0.8 && tally.passed() >= 5 ? new Suspicion(domain, BY_GUESS, evidence) : null;
        }
        if (rule.standsAlone()) {
            return new Suspicion(domain, BY_VALUES + 0.3 * tally.share(), evidence);
        }
        if (rule.needs() == ValueRule.Needs.PERSON) {
            evidence.add(around.inWords());
        }
        if (!rule.near().isEmpty()) {
            around.near(rule).ifPresent(other -> evidence.add("It stands near a column of " + other.name()));
        }
        return new Suspicion(
                domain,
                rule.unnamed() ? BY_GUESS + 0.1 * tally.share() : BY_VALUES_AND_TABLE + 0.4 * tally.share(),
                evidence);
    }

    private boolean applies(Domain domain, ValueRule rule) {
        if (rule.standsAlone()) {
            return true;
        }
        boolean sayable = rule.unnamed()
                ? clues.leavesRoomFor(domain, rule)
                        && (clues.meaningless() || !around.holds(domain))
                        && !clues.key()
                        && around.position() > 0
                : !(clues.key() && clues.type() == ValueType.NUMBER);
        return sayable
                && rule.needs() != ValueRule.Needs.NAME
                && (rule.needs() != ValueRule.Needs.PERSON || around.closeness().reaches(Closeness.LINKED))
                && (rule.near().isEmpty() || around.near(rule).isPresent());
    }

    /** A pattern as loose as a capitalized word is no guess at the surname if that was found two columns on. */
    private boolean isSpokenFor(Domain domain, ValueRule rule) {
        // One address has one postal code, which is the number nearest to it.
        if (rule.unnamed() && clues.type() == ValueType.NUMBER && around.liesBetween(domain, rule)) {
            return true;
        }
        return rule.unnamed()
                && rule.test().check() == ValueCheck.NONE
                && !domain.name().equals("ADDRESS")
                && around.within(2)
                        .anyMatch(other -> other.domain().equals(domain) && other.confidence() > BY_VALUES_AND_TABLE);
    }

    private boolean holds(Domain domain, ValueRule rule, int least) {
        return clues.passes(domain, rule) && clues.tally(rule).passed() >= least;
    }

    /** Whether names that a dictionary found are more likely those of products, places or firms. */
    private boolean namesThings(ValueRule rule) {
        if (!rule.test().check().findsPeoplesNames()) {
            return false;
        }
        Subject own = Subject.of(clues.words());
        return own.isImpersonal()
                || (own == Subject.UNKNOWN
                        && around.subject().isImpersonal()
                        && !around.showsPeople()
                        && (clues.words().contains("name") || clues.words().size() == 1));
    }

    private String sentence(ValueRule rule) {
        return clues.tally(rule).inWords() + " " + rule.says();
    }
}
