package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A way of masking a column. It describes itself once, for the command line, the forms and the pre-checks alike. */
public final class Algorithm {
    /** What an algorithm does, as opposed to what it says of itself. */
    interface Behavior {
        Masker masker(MaskingKey key, Mask mask, Shape shape);

        /** The length of the narrowest column that can hold any result. */
        default int minLength(Mask mask, Shape shape) {
            return 0;
        }

        default List<Parameter> parameters() {
            return List.of();
        }

        default boolean takesDateFormat() {
            return false;
        }
    }

    private final String name;
    private final String description;
    private final String keeps;
    private final Set<ValueKind> accepts;
    private final Set<Trait> traits;
    private final Behavior behavior;

    Algorithm(
            String name,
            String description,
            String keeps,
            Set<ValueKind> accepts,
            Set<Trait> traits,
            Behavior behavior) {
        this.name = name;
        this.description = description;
        this.keeps = keeps;
        this.accepts = Collections.unmodifiableSet(EnumSet.copyOf(accepts));
        this.traits = traits;
        this.behavior = behavior;
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    /** What of the input survives, in words. */
    public String keeps() {
        return keeps;
    }

    public List<Parameter> parameters() {
        return behavior.parameters();
    }

    public boolean takesDateFormat() {
        return behavior.takesDateFormat();
    }

    public Set<ValueKind> accepts() {
        return accepts;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Why no result can ever fit such a column, and the fix, in whole sentences; empty if one can. */
    public Optional<String> misfit(Mask mask, Shape shape) {
        if (!takes(shape)) {
            String kind = accepts.contains(shape.kind())
                    ? "values that no enum or CHECK lists"
                    : shape.kind() == ValueKind.OTHER
                            ? "this type"
                            : "type " + shape.kind().name().toLowerCase(Locale.ROOT);
            List<String> others = Catalog.ALGORITHMS.stream()
                    .filter(other -> other.takes(shape))
                    .map(Algorithm::name)
                    .toList();
            return Optional.of(
                    name + " cannot mask a column of " + kind + ". Choose from: " + String.join(", ", others) + ".");
        }
        int needed = behavior.minLength(mask, shape);
        if (shape.maxLength() < needed) {
            return Optional.of(name + " needs a column of at least " + needed + " characters, and this one holds "
                    + shape.maxLength() + ". Widen it, or use Scramble.");
        }
        return Optional.empty();
    }

    private boolean takes(Shape shape) {
        return accepts.contains(shape.kind())
                && (!has(Trait.NEEDS_LABELS)
                        || LabelMasker.usable(shape.labels()).size() >= 2);
    }

    /**
     * Makes a masker, which is cheap.
     *
     * @throws MaskwrightException if there is a {@link #misfit}
     */
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        Optional<String> misfit = misfit(mask, shape);
        if (misfit.isPresent()) {
            throw new MaskwrightException(misfit.get());
        }
        return behavior.masker(key, mask, shape);
    }

    @Override
    public String toString() {
        return name;
    }
}
