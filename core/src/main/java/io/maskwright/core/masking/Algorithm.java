package io.maskwright.core.masking;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ValueKind;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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

        /** Throws if parameters that are valid one by one make no sense, and adds the mask's contents. */
        default Mask complete(Mask mask) {
            return mask;
        }

        /** Why these parameters do not suit such a column, and the fix, in whole sentences. */
        default Optional<String> objection(Mask mask, Shape shape) {
            return Optional.empty();
        }

        /** Whether it takes this kind of column only where an enum or a CHECK lists the values. */
        default boolean needsLabels(Shape shape) {
            return false;
        }

        /** Whether an algorithm that is no lookup has too few results here to keep values apart. */
        default boolean crowded(Mask mask, Shape shape) {
            return false;
        }

        default List<String> roles() {
            return List.of();
        }

        default List<String> reads(Mask mask) {
            return List.of();
        }

        /** The masks of which one is chosen for each value. */
        default List<Mask> alternatives(Mask mask) {
            return List.of();
        }

        /** All the masks that it applies, to whole values or to parts. */
        default List<Mask> nested(Mask mask) {
            return alternatives(mask);
        }

        default List<String> cautions(Mask mask, Function<String, List<String>> sample, String column) {
            return List.of();
        }
    }

    /** A value that the algorithm takes, with the parameters that show it best. */
    public record Example(String value, Map<String, String> parameters) {}

    private final String name;
    private final String description;
    private final String keeps;
    private final Set<ValueKind> accepts;
    private final Set<Trait> traits;
    private final Behavior behavior;
    private final @Nullable Example example;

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
        this.example = null;
    }

    private Algorithm(Algorithm plain, Example example) {
        this.name = plain.name;
        this.description = plain.description;
        this.keeps = plain.keeps;
        this.accepts = plain.accepts;
        this.traits = plain.traits;
        this.behavior = plain.behavior;
        this.example = example;
    }

    Algorithm withExample(String value) {
        return withExample(value, Map.of());
    }

    Algorithm withExample(String value, Map<String, String> parameters) {
        return new Algorithm(this, new Example(value, parameters));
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

    /** The reference page shows it, and the property tests and the benchmark start from it. */
    public Optional<Example> example() {
        return Optional.ofNullable(example);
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

    /** The parts that the columns of one group play, in the order in which they are masked; empty for most. */
    public List<String> roles() {
        return behavior.roles();
    }

    /** The other columns that the parameters name. */
    public List<String> reads(Mask mask) {
        return behavior.reads(mask);
    }

    public boolean dependsOnRow() {
        return has(Trait.READS_ROW) || has(Trait.SEARCHES_ROW);
    }

    public boolean mayWriteNull(Mask mask) {
        return has(Trait.WRITES_NULL)
                || behavior.alternatives(mask).stream()
                        .anyMatch(one -> Algorithms.of(one).mayWriteNull(one));
    }

    /**
     * What the parameters may leave in clear, each to complete "The column ...". None quotes a value.
     *
     * @param sample gives some values of the named column
     */
    public List<String> cautions(Mask mask, Function<String, List<String>> sample, String column) {
        return behavior.cautions(mask, sample, column);
    }

    /** Whether different values can get the same result in such a column, which rules out a unique key. */
    public boolean mayCollide(Mask mask, Shape shape) {
        return has(Trait.LOOKUP) || behavior.crowded(mask, shape);
    }

    /** Whether the algorithm can mask such a column, given the right parameters. */
    public boolean suits(Shape shape) {
        return takes(shape) && shape.maxLength() >= behavior.minLength(new Mask(name, Map.of(), null), shape);
    }

    /** Why no result can ever fit such a column, and the fix, in whole sentences; empty if one can. */
    public Optional<String> misfit(Mask mask, Shape shape) {
        if (!takes(shape)) {
            String kind = has(Trait.NEEDS_LABELS) && accepts.contains(shape.kind())
                    ? "values that no enum or CHECK lists"
                    : shape.kind() == ValueKind.OTHER
                            ? "this type"
                            : "type " + shape.kind().name().toLowerCase(Locale.ROOT);
            List<String> others = Algorithms.all().stream()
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
        return Plugin.otherJar(mask).or(() -> behavior.objection(mask, shape));
    }

    private boolean takes(Shape shape) {
        return accepts.contains(shape.kind())
                && (!(has(Trait.NEEDS_LABELS) || behavior.needsLabels(shape))
                        || LabelMasker.usable(shape.labels()).size() >= 2);
    }

    Mask complete(Mask mask) {
        Mask complete = behavior.complete(mask);
        Map<String, String> contents = new HashMap<>(complete.contents());
        behavior.nested(complete).forEach(part -> contents.putAll(part.contents()));
        return complete.withContents(contents);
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
