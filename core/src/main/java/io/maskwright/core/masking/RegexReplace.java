package io.maskwright.core.masking;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.masking.pattern.UserRegex;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts Regex together. */
final class RegexReplace implements Algorithm.Behavior {
    private static final Parameter REGEX = Parameter.text(
            "regex", "What to mask, in RE2's syntax. A value without a match does not conform", "(?s).+");
    private static final Parameter REPLACEMENT = Parameter.text(
            "replacement",
            "What replaces each match, where $1 copies a group. Without it, each match is scrambled, or its groups are",
            "");
    private static final Pattern PIECE = Pattern.compile("(?s)\\$(\\d)|\\\\(.)|(.)");

    @Override
    public List<Parameter> parameters() {
        return List.of(REGEX, REPLACEMENT);
    }

    @Override
    public Mask complete(Mask mask) {
        pieces(mask, regex(mask).groupCount());
        return mask;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        return new Storable(shape).encodes(REPLACEMENT.textIn(mask))
                ? Optional.empty()
                : Optional.of("Regex's replacement is not in the column's character set. Choose another.");
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        com.google.re2j.Pattern regex = regex(mask);
        // With Scramble's own keys, a part masks as it would in a column of its own.
        Masker scramble =
                BuiltIn.SCRAMBLE.masker(key, mask, new Shape(ValueKind.TEXT, Shape.UNLIMITED, shape.charset()));
        return new PartsMasker(
                new RegexMatches(regex, pieces(mask, regex.groupCount()), shape)::in, scramble, shape.maxLength());
    }

    private static com.google.re2j.Pattern regex(Mask mask) {
        String regex = REGEX.textIn(mask);
        try {
            return UserRegex.compile(regex);
        } catch (MaskwrightException invalid) {
            throw REGEX.invalid(mask, String.valueOf(invalid.getMessage()));
        }
    }

    private static List<RegexMatches.Piece> pieces(Mask mask, int groups) {
        return PIECE.matcher(REPLACEMENT.textIn(mask))
                .results()
                .map(piece -> {
                    if (piece.group().matches("\\\\\\d")) {
                        throw REPLACEMENT.invalid(mask, "cannot use " + piece.group() + ". Write $1 to copy a group.");
                    }
                    if (piece.group(1) == null) {
                        return new RegexMatches.Piece(requireNonNullElse(piece.group(2), piece.group(3)), 0);
                    }
                    int group = Integer.parseInt(piece.group(1));
                    if (group == 0 || group > groups) {
                        throw REPLACEMENT.invalid(
                                mask,
                                "cannot use $" + group + ": "
                                        + (group == 0
                                                ? "that would copy the match"
                                                : "the expression has no such group")
                                        + ". Write \\$ for a dollar sign.");
                    }
                    return new RegexMatches.Piece("", group);
                })
                .toList();
    }
}
