package io.maskwright.core.masking.inside;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.problem.MaskwrightException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A language of documents: how its paths are spelled, where its data stands, and how data is written into it. */
public abstract sealed class Markup permits JsonMarkup, XmlMarkup {
    static final int DEEPEST = 1000;
    private static final int MOST_STEPS = 50;

    public static Markup json() {
        return new JsonMarkup();
    }

    public static Markup xml() {
        return new XmlMarkup();
    }

    /** One step of a path, with the groups {@code deep} and {@code name}. */
    abstract Matcher steps(String path);

    /** The name of a step, as {@link Position#enter} is given it. */
    abstract String stepName(String spelled);

    /** Two paths, for a message. */
    abstract String examples();

    /**
     * The data of a document, in order.
     *
     * @param nulled whether a rule replaces all that it names by null
     * @throws NonConformantValue if the document is malformed or too deep
     */
    abstract List<Leaf> leaves(String document, Position root, IntPredicate nulled);

    /** The text as it must be written in place of a leaf. Null stands for NULL. */
    abstract String spell(String document, Leaf leaf, @Nullable String text);

    /** Throws a {@link MaskwrightException} that shows what a path looks like, unless each of these is one. */
    public void requirePaths(List<String> paths) {
        root(paths);
    }

    /** The paths that name nothing in any of the documents. */
    public List<String> unused(List<String> paths, List<String> documents) {
        Position root = root(paths);
        Set<String> unused = new LinkedHashSet<>(paths);
        for (String document : documents) {
            leavesIfSound(document, root).stream()
                    .filter(leaf -> leaf.rule() != Position.UNNAMED)
                    .forEach(leaf -> unused.remove(paths.get(leaf.rule())));
        }
        return List.copyOf(unused);
    }

    /** For each path, the values that it names in the documents. */
    public Map<String, List<String>> values(List<String> paths, List<String> documents) {
        Position root = root(paths);
        return documents.stream()
                .flatMap(document -> leavesIfSound(document, root).stream())
                .filter(leaf -> leaf.rule() != Position.UNNAMED && leaf.form() != Leaf.Form.FLAG)
                .collect(groupingBy(
                        leaf -> paths.get(leaf.rule()), Collectors.mapping(Leaf::text, Collectors.toList())));
    }

    public boolean isSound(String document) {
        try {
            leaves(document, root(List.of()), rule -> false);
            return true;
        } catch (NonConformantValue malformed) {
            return false;
        }
    }

    private List<Leaf> leavesIfSound(String document, Position root) {
        try {
            return leaves(document, root, rule -> false);
        } catch (NonConformantValue malformed) {
            return List.of();
        }
    }

    Position root(List<String> paths) {
        return new Position(
                IntStream.range(0, paths.size())
                        .mapToObj(rule -> parse(paths.get(rule), rule))
                        .toList(),
                Position.UNNAMED,
                false);
    }

    private Step parse(String path, int rule) {
        Deque<Step> steps = new ArrayDeque<>();
        Matcher step = steps(path);
        int end = 0;
        while (step.find()) {
            steps.push(new Step(stepName(step.group("name")), step.group("deep") != null, rule, null));
            end = step.end();
        }
        if (steps.isEmpty() || end < path.length() || steps.size() > MOST_STEPS) {
            throw new MaskwrightException("\"" + path + "\" is not a path. Write one such as " + examples() + ".");
        }
        Step first = null;
        for (Step last : steps) {
            first = new Step(last.name(), last.anyDepth(), rule, first);
        }
        return requireNonNull(first);
    }

    static NonConformantValue malformed(String reason) {
        return new NonConformantValue(0, reason);
    }
}
