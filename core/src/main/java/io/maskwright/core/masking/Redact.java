package io.maskwright.core.masking;

import io.maskwright.core.masking.substitute.Redaction;
import java.util.List;
import java.util.Optional;

/** Puts Redact together. */
final class Redact implements Algorithm.Behavior {
    private static final Parameter KEEP_FIRST =
            new Parameter("keep_first", "How many characters stay at the start, separators aside", 0, 0, 100);
    private static final Parameter KEEP_LAST =
            new Parameter("keep_last", "How many characters stay at the end, separators aside", 4, 0, 100);
    private static final Parameter WITH = Parameter.text("with", "The character that covers the rest", "*");

    @Override
    public List<Parameter> parameters() {
        return List.of(KEEP_FIRST, KEEP_LAST, WITH);
    }

    @Override
    public Mask complete(Mask mask) {
        String cover = WITH.textIn(mask);
        if (cover.codePointCount(0, cover.length()) != 1) {
            throw WITH.invalid(mask, "must be one character, such as * or X.");
        }
        return mask;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        return new Storable(shape).encodes(WITH.textIn(mask))
                ? Optional.empty()
                : Optional.of("Redact's character is not in the column's character set. Choose another, such as *.");
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        return SubstitutingMasker.lookup(
                new Redaction(
                        KEEP_FIRST.valueIn(mask),
                        KEEP_LAST.valueIn(mask),
                        WITH.textIn(mask).codePointAt(0)),
                shape.maxLength(),
                "is not valid UTF-8 text");
    }
}
