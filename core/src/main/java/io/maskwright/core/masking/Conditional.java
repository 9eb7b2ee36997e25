package io.maskwright.core.masking;

import io.maskwright.core.masking.inside.NestedRules;
import io.maskwright.core.masking.row.Case;
import io.maskwright.core.masking.row.ConditionalMasker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts Conditional together from its cases. */
final class Conditional implements Algorithm.Behavior {
    private static final String EXAMPLE = "{\"email\": \"Email\", \"phone\": \"Phone\"}";
    private static final Parameter BY = Parameter.text("by", "The column whose value picks the case", "");
    private static final Parameter CASES =
            Parameter.rules("cases", "The algorithm for each value of that column, as in " + EXAMPLE);
    private static final Parameter OTHERWISE =
            Parameter.text("otherwise", "The algorithm for the other rows; Keep copies them in clear", "Scramble");

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        return new ConditionalMasker(BY.textIn(mask), cases(mask), otherwise(mask), key, shape);
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(BY, CASES, OTHERWISE);
    }

    @Override
    public Mask complete(Mask mask) {
        cases(mask).forEach(rule -> Case.of(rule.key()));
        otherwise(mask);
        return mask;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        if (BY.textIn(mask).isEmpty()
                || cases(mask).isEmpty()
                || alternatives(mask).isEmpty()) {
            return Optional.of(
                    "Conditional needs the parameter \"by\", a column's name, and \"cases\" that mask, such as "
                            + EXAMPLE + ".");
        }
        return alternatives(mask).stream()
                .flatMap(part -> Algorithms.of(part).misfit(part, shape).stream())
                .findFirst()
                .map(misfit -> "Each of \"cases\", and \"otherwise\", must suit the column. " + misfit);
    }

    @Override
    public boolean crowded(Mask mask, Shape shape) {
        return alternatives(mask).stream().anyMatch(part -> Algorithms.of(part).mayCollide(part, shape));
    }

    @Override
    public List<String> reads(Mask mask) {
        return Stream.concat(
                        Stream.of(BY.textIn(mask)).filter(by -> !by.isEmpty()),
                        alternatives(mask).stream().flatMap(part -> Algorithms.of(part).reads(part).stream()))
                .toList();
    }

    @Override
    public List<Mask> alternatives(Mask mask) {
        return Stream.concat(NestedRules.masks(cases(mask)).stream(), Stream.ofNullable(otherwise(mask)))
                .toList();
    }

    @Override
    public List<String> cautions(Mask mask, Function<String, List<String>> sample, String column) {
        List<String> cautions = new ArrayList<>();
        cases(mask).stream()
                .filter(rule -> rule.mask() == null)
                .forEach(rule ->
                        cautions.add("is copied in clear where " + BY.textIn(mask) + " meets \"" + rule.key() + "\""));
        if (otherwise(mask) == null) {
            cautions.add("is copied in clear where " + BY.textIn(mask) + " meets none of its cases");
            List<String> values = sample.apply(BY.textIn(mask));
            cases(mask).stream()
                    .filter(rule -> !values.isEmpty() && !Case.of(rule.key()).mayHoldFor(values))
                    .forEach(rule -> cautions.add("has the case \"" + rule.key()
                            + "\", which none of its first rows meets. Check its spelling"));
        }
        return cautions;
    }

    private static List<NestedRules.Rule> cases(Mask mask) {
        return NestedRules.of(CASES.name(), CASES.textIn(mask), EXAMPLE).stream()
                .sorted(Comparator.comparing(rule -> Case.of(rule.key())))
                .toList();
    }

    private static @Nullable Mask otherwise(Mask mask) {
        return NestedRules.one(OTHERWISE.name(), OTHERWISE.textIn(mask));
    }
}
