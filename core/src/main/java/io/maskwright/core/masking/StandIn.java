package io.maskwright.core.masking;

import io.maskwright.core.masking.inside.OneValue;
import io.maskwright.core.schema.ValueKind;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@link OnNonConformant#SCRAMBLE} writes: the value scrambled, and never the value itself. */
public final class StandIn implements Masker {
    private static final Set<String> BY_PATH = Set.of("Json", "Xml");

    private final Masker scramble;
    /** For a document that is sound but for a value. Document would scramble its listed keys, and read loose XML text as JSON. */
    private final @Nullable OneValue pathless;

    private final boolean numeric;
    private final boolean document;

    public StandIn(MaskingKey key, Mask failed, Shape shape) {
        Mask mask = mask(failed, shape);
        scramble = Algorithms.of(mask).masker(key, mask, shape);
        pathless = BY_PATH.contains(failed.algorithm()) ? OneValue.of(withoutPaths(failed), key, shape) : null;
        document = mask.algorithm().equals("Document");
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
        boolean document = shape.kind() == ValueKind.DOCUMENT || BY_PATH.contains(failed.algorithm());
        return new Mask(document ? "Document" : "Scramble", Map.of(), null);
    }

    private static Mask withoutPaths(Mask failed) {
        Map<String, String> parameters = new HashMap<>(failed.parameters());
        parameters.putAll(Map.of("paths", "", "others", "scramble"));
        return new Mask(failed.algorithm(), parameters, null);
    }

    @Override
    public Values mask(Values input) {
        Values scrambled = scramble.mask(input);
        Values output = new Values(input.count(), input.totalBytes());
        for (int i = 0; i < input.count(); i++) {
            String text = ifSound(input.text(i)).orElse(scrambled.text(i));
            output.add(text.equals(input.text(i)) ? other(text) : text);
        }
        return output;
    }

    private Optional<String> ifSound(String text) {
        try {
            return Optional.ofNullable(pathless).map(masker -> masker.mask(text));
        } catch (NonConformantValue malformed) {
            return Optional.empty();
        }
    }

    /** Scramble keeps 0, NaN, and text that has no letter or digit, and Document one that has only keys and flags. */
    private String other(String kept) {
        if (document && kept.matches("(?s)\\s*(?:[{\\[].|<...).*")) {
            return kept.strip().startsWith("<") ? "<x/>" : kept.strip().startsWith("{") ? "{}" : "[]";
        }
        return numeric || document || kept.matches("-?0 *") ? "1" : "x".repeat(kept.codePointCount(0, kept.length()));
    }
}
