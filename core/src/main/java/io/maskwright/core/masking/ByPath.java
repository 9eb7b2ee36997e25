package io.maskwright.core.masking;

import io.maskwright.core.masking.inside.Markup;
import io.maskwright.core.masking.inside.NestedRules;
import io.maskwright.core.masking.inside.PathMasker;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Puts Json or Xml together from its paths. */
final class ByPath implements Algorithm.Behavior {
    private static final Parameter OTHERS = Parameter.choice(
            "others",
            "What no path names: scrambled; searched for emails, phones, cards and known values; or kept",
            List.of("scramble", "search", "keep"));

    private static final Parameter OTHER_KEYS = Parameter.choice(
            "other_keys",
            "Names of fields that are not listed, in a path or made of known words: scrambled where \"others\" are, searched, or scrambled",
            List.of("as_others", "search", "scramble"));
    private static final Parameter KEYS =
            Parameter.rules("keys", "The names of fields that stay where others are scrambled, with commas between");

    /** Of two paths that end at one value, the first counts. */
    private static final Comparator<String> MOST_SPECIFIC_FIRST = Comparator.comparing(
                    (String path) -> path.contains("..") || path.contains("//"))
            .thenComparing(path -> path.contains("*"))
            .thenComparing(Comparator.comparingInt(String::length).reversed())
            .thenComparing(Comparator.naturalOrder());

    private final String version;
    private final Supplier<Markup> markup;
    private final String example;
    private final Parameter paths;

    ByPath(String version, Supplier<Markup> markup, String example) {
        this.version = version;
        this.markup = markup;
        this.example = example;
        paths = Parameter.rules("paths", "The algorithm of each path, as in " + example);
    }

    @Override
    public Masker masker(MaskingKey key, Mask mask, Shape shape) {
        PathMasker.Others others = PathMasker.Others.valueOf(OTHERS.textIn(mask).toUpperCase(Locale.ROOT));
        String otherKeys = OTHER_KEYS.textIn(mask).equals("as_others") ? OTHERS.textIn(mask) : OTHER_KEYS.textIn(mask);
        List<String> keptKeys =
                otherKeys.equals("scramble") ? List.of(KEYS.textIn(mask).split(",")) : null;
        return new PathMasker(markup.get(), rules(mask), others, keptKeys, key, new AlgorithmKeys(key, version), shape);
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(paths, OTHERS, OTHER_KEYS, KEYS);
    }

    @Override
    public Mask complete(Mask mask) {
        markup.get().requirePaths(paths(mask));
        return mask;
    }

    @Override
    public Optional<String> objection(Mask mask, Shape shape) {
        if (nested(mask).isEmpty() && !OTHERS.textIn(mask).equals("scramble")) {
            return Optional.of(mask.algorithm() + " has no path to mask. Give \"paths\" such as " + example
                    + ", or use Document, which scrambles all the data.");
        }
        return nested(mask).stream()
                .flatMap(part -> Algorithms.of(part).misfit(part, PathMasker.leafShape(shape)).stream())
                .findFirst();
    }

    @Override
    public List<String> reads(Mask mask) {
        return nested(mask).stream()
                .flatMap(part -> Algorithms.of(part).reads(part).stream())
                .toList();
    }

    @Override
    public List<String> cautions(Mask mask, Function<String, List<String>> sample, String column) {
        List<String> documents = sample.apply(column);
        return documents.isEmpty() || OTHERS.textIn(mask).equals("scramble")
                ? List.of()
                : markup.get().unused(paths(mask), documents).stream()
                        .map(path -> "has nothing at " + path
                                + " in its first rows. If the path is mistyped, its data may be copied in clear")
                        .toList();
    }

    private List<NestedRules.Rule> rules(Mask mask) {
        return NestedRules.of(paths.name(), paths.textIn(mask), example).stream()
                .sorted(Comparator.comparing(NestedRules.Rule::key, MOST_SPECIFIC_FIRST))
                .toList();
    }

    private List<String> paths(Mask mask) {
        return rules(mask).stream().map(NestedRules.Rule::key).toList();
    }

    @Override
    public List<Mask> nested(Mask mask) {
        return NestedRules.masks(rules(mask));
    }
}
