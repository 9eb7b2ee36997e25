package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The algorithms for text of any meaning. */
final class TextAlgorithms {
    private static final Set<ValueKind> LISTABLE =
            Accepts.textsAnd(ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.OTHER);

    static final List<Algorithm> ALL = List.of(
            new Algorithm(
                            "Text",
                            "Writes filler words",
                            "Length, and upper, lower or mixed case",
                            Accepts.TEXTS,
                            Set.of(Trait.LOOKUP),
                            BuiltIn.TEXT)
                    .withExample("Called about her invoice"),
            new Algorithm(
                            "Constant",
                            "Writes one value in every row",
                            "Nothing but a value that already is the constant",
                            Accepts.textsAnd(ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.DATE, ValueKind.OTHER),
                            Set.of(Trait.LOOKUP, Trait.MAY_KEEP, Trait.KEYLESS),
                            new Constant())
                    .withExample("Ada"),
            new Algorithm(
                            "Redact",
                            "Covers all of a value but its ends",
                            "Length, ASCII punctuation and spaces, the ends of a value that is long enough, and a value that is already covered",
                            Accepts.TEXTS,
                            Set.of(Trait.LOOKUP, Trait.MAY_KEEP, Trait.KEYLESS),
                            new Redact())
                    .withExample("4111-1111-1111-1234"),
            new Algorithm(
                            "Pattern",
                            "Makes a value that follows a pattern",
                            "Nothing",
                            LISTABLE,
                            Set.of(Trait.LOOKUP),
                            new PatternFill())
                    .withExample("K-20417", Map.of("pattern", "CUST-[A-F]\\d{5}")),
            new Algorithm(
                            "Regex",
                            "Replaces or scrambles what a regular expression matches",
                            "All that is outside the matches or their groups, and the groups that the replacement copies",
                            Accepts.TEXTS,
                            Set.of(Trait.LOOKUP),
                            new RegexReplace())
                    .withExample("ada.lovelace@mail.test", Map.of("regex", "^[^@]+")),
            new Algorithm(
                            "Hash",
                            "Writes a keyed hash in hex digits",
                            "The pattern of capitals",
                            Accepts.TEXTS,
                            Set.of(),
                            new Hash())
                    .withExample("ada.lovelace"),
            new Algorithm(
                            "Lookup",
                            "Picks from a stock list or from your own file",
                            "Upper, lower or title case",
                            LISTABLE,
                            Set.of(Trait.LOOKUP),
                            new ListLookup())
                    .withExample("Analytical Engines Ltd", Map.of("list", "companies")));

    private TextAlgorithms() {}
}
