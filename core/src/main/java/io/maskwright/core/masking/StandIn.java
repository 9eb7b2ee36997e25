package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.Map;
import java.util.Set;

/** What {@link OnNonConformant#SCRAMBLE} writes: the value scrambled, and never the value itself. */
public final class StandIn implements Masker {
    private final Masker scramble;
    private final boolean numeric;

    public StandIn(MaskingKey key, Mask failed, Shape shape) {
        Mask mask = mask(failed, shape);
        scramble = Algorithms.of(mask).masker(key, mask, shape);
        numeric = shape.kind() == ValueKind.INTEGER || shape.kind() == ValueKind.DECIMAL;
    }

    /** Whether such a column can hold a scrambled value. */
    public static boolean fits(Mask failed, Shape shape) {
        Mask mask = mask(failed, shape);
        return shape.labels().isEmpty()
                && Algorithms.of(mask).misfit(mask, shape).isEmpty();
    }

    /** A document must stay one. */
    private static Mask mask(Mask failed, Shape shape) {
        boolean document =
                shape.kind() == ValueKind.DOCUMENT || Set.of("Json", "Xml").contains(failed.algorithm());
        return new Mask(document ? "Document" : "Scramble", Map.of(), null);
    }

    @Override
    public Values mask(Values input) {
        Values scrambled = scramble.mask(input);
        Values output = new Values(input.count(), input.totalBytes());
        for (int i = 0; i < input.count(); i++) {
            String text = scrambled.text(i);
            output.add(text.equals(input.text(i)) ? other(text) : text);
        }
        return output;
    }

    /** Scramble keeps 0, NaN, and text that has no letter or digit. */
    private String other(String kept) {
        return numeric || kept.matches("-?0 *") ? "1" : "x".repeat(kept.codePointCount(0, kept.length()));
    }
}
