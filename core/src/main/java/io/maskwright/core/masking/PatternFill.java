package io.maskwright.core.masking;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.masking.pattern.Template;
import io.maskwright.core.masking.pattern.TemplateParser;
import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.FoldedText;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts Pattern together. */
final class PatternFill implements Algorithm.Behavior {
    private static final Parameter PATTERN = Parameter.text(
            "pattern", "What to write, from text, \\d, [A-Z], (this|that), ?, {6} and {2,8}", "[A-Z]{2}\\d{6}");
    /** The pre-checks see to it that enough attempts succeed. */
    private static final int ATTEMPTS = 256;

    @Override
    public List<Parameter> parameters() {
        return List.of(PATTERN);
    }

    @Override
    public Mask complete(Mask mask) {
        template(mask);
        return mask;
    }

    @Override
    public boolean needsLabels(Shape shape) {
        return shape.kind() == ValueKind.OTHER;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        Fill trial = new Fill(new SipHash(new byte[16]), template(mask), shape);
        List<String> fitting = IntStream.range(0, ATTEMPTS)
                .mapToObj(attempt -> trial.attempt(0, attempt + 1))
                .filter(Objects::nonNull)
                .toList();
        if (fitting.size() < ATTEMPTS / 4) {
            return Optional.of("Too few of Pattern's texts fit the column, which takes " + trial.column.expects()
                    + ". Change the \"pattern\".");
        }
        return fitting.stream().allMatch(text -> Disclosure.same(fitting.get(0), text))
                ? Optional.of("Pattern has only one text for this column. Change the \"pattern\", or use Constant.")
                : Optional.empty();
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        SipHash hash = new AlgorithmKeys(key, "Pattern/1").hash("fill");
        return SubstitutingMasker.lookup(
                new Fill(hash, template(mask), shape), shape.maxLength(), "is all that its pattern can write here");
    }

    private static Template template(Mask mask) {
        String pattern = PATTERN.textIn(mask);
        try {
            return TemplateParser.parse(pattern);
        } catch (MaskwrightException invalid) {
            throw PATTERN.invalid(mask, String.valueOf(invalid.getMessage()));
        }
    }

    private static final class Fill implements Substitution, Template.Dice {
        private final FoldedText input = FoldedText.loose();
        private final StringBuilder text = new StringBuilder();
        private final SipHash hash;
        private final Template template;
        private final Storable column;
        private final int slack;
        private long seed;
        private long rolls;
        private long bits;

        Fill(SipHash hash, Template template, Shape shape) {
            this.hash = hash;
            this.template = template;
            column = new Storable(shape);
            slack = Math.max(0, shape.maxLength() - template.shortest());
        }

        @Override
        public boolean write(byte[] bytes, int start, int end, TextBuffer out) {
            input.read(bytes, start, end);
            long ofValue = input.hash(hash);
            String value = new String(bytes, start, end - start, UTF_8);
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                String result = attempt(ofValue, attempt);
                if (result != null && !Disclosure.same(value, result)) {
                    out.append(result.getBytes(UTF_8));
                    return true;
                }
            }
            return false;
        }

        /** The first attempt ignores the column's length, so that any column that is wide enough gets its text. */
        @Nullable
        String attempt(long ofValue, int number) {
            seed = ofValue;
            rolls = (long) number << 32;
            text.setLength(0);
            template.write(this, number == 0 ? Integer.MAX_VALUE : slack, text);
            return column.stored(text.toString());
        }

        @Override
        public int roll(int bound) {
            bits = rolls++ % 2 == 0 ? hash.hash(seed, rolls) : bits >>> 32;
            return SipHash.below(bound, bits);
        }
    }
}
