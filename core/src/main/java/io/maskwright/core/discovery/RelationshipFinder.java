package io.maskwright.core.discovery;

import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.connector.Sampler;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Joins;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the joins that no key declares and that masking would break: those with a sensitive column at either end. */
final class RelationshipFinder {
    /** Applications that declare no keys leave a few orphans. */
    private static final int PERCENT_HELD = 75;

    private static final int MOST_PROBES = 2;
    private static final int SHORTEST_STEM = 4;
    private static final int SHORTEST_MENTION = 3;

    /** A column, with what every pairing asks of it. */
    private record End(KeySketch sketch, String name, String tableStem, Look look) {}

    /** All but its names and values. Thousands of columns have few looks among them, so the looks are compared first. */
    private record Look(
            int make,
            ValueRule.Range lengths,
            boolean sensitive,
            boolean distinct,
            boolean indexed,
            boolean telling,
            boolean identifies) {
        boolean mayBeParent() {
            return indexed || (distinct && identifies && telling);
        }

        boolean mayJoin(Look other) {
            return make == other.make && lengths.meets(other.lengths) && (sensitive || other.sensitive);
        }

        boolean valuesTellParentOf(Look child) {
            return child.telling && telling && (sensitive || child.identifies);
        }

        /** Two columns that each list their own people's emails are no parent and child, unless a name says so. */
        boolean isParentByValues(Look child) {
            return valuesTellParentOf(child) && (indexed || !(child.distinct && child.sensitive && sensitive));
        }
    }

    /** The likeness of the names is 2 if the child's mentions the parent's table, 1 if they end alike, and else 0. */
    private record Candidate(End parent, int position, int likeness, int sampledOverlap) {}

    private final Sampler sampler;
    private final List<End> ends;

    /** These three give the positions among the ends of those that may be parents. */
    private final Map<Look, List<Integer>> byLook;

    private final Map<String, List<Integer>> byTableStem;
    private final Map<String, List<Integer>> keysByName;

    RelationshipFinder(Sampler sampler, List<Survey> surveys) {
        this.sampler = sampler;
        this.ends = surveys.stream()
                .flatMap(survey -> survey.sketches().stream().map(sketch -> end(sketch, survey)))
                .toList();
        this.byLook = parents(Look::mayBeParent, End::look);
        this.byTableStem = parents(Look::mayBeParent, End::tableStem);
        this.keysByName = parents(Look::indexed, End::name);
    }

    private <K> Map<K, List<Integer>> parents(Predicate<Look> chosen, Function<End, K> key) {
        return IntStream.range(0, ends.size())
                .filter(position -> chosen.test(ends.get(position).look()))
                .boxed()
                .collect(groupingBy(position -> key.apply(ends.get(position))));
    }

    /** Returns the joins that are news to {@code joins}, and adds them to it. */
    List<ForeignKey> find(Joins joins, Lanes lanes) {
        List<ForeignKey> found = new ArrayList<>();
        for (Optional<ForeignKey> probed : lanes.map(ends, this::parentOf)) {
            probed.filter(key -> !joins.joined(
                                    new ColumnName(key.table(), key.columns().get(0)))
                            .contains(new ColumnName(
                                    key.parent(), key.parentColumns().get(0))))
                    .ifPresent(key -> {
                        joins.add(key);
                        found.add(key);
                    });
        }
        return found;
    }

    private static End end(KeySketch sketch, Survey survey) {
        List<String> table = NameWords.split(sketch.table().name().name());
        String last = table.isEmpty() ? "" : table.get(table.size() - 1);
        Suspicion suspicion = survey.suspicions().get(sketch.column().name());
        return new End(
                sketch,
                String.join("", NameWords.split(sketch.column().name())),
                last.substring(0, Math.min(last.length(), Math.max(SHORTEST_STEM, last.length() - 3))),
                new Look(
                        sketch.make(),
                        sketch.lengths(),
                        sketch.sensitive(),
                        sketch.distinct(),
                        sketch.indexed(),
                        sketch.telling(),
                        suspicion != null
                                && !suspicion.domain().setting().locates()
                                && !suspicion.domain().types().contains(ValueType.DATE)
                                && !Algorithms.of(suspicion.domain().mask()).has(Trait.LOOKUP)));
    }

    /** Those that its name mentions, and those that its values alone could show to be its parent. */
    private Set<Integer> possibleParents(End child) {
        Set<Integer> positions = new HashSet<>();
        String name = child.name();
        for (int start = 0; start + SHORTEST_MENTION <= name.length(); start++) {
            positions.addAll(keysByName.getOrDefault(name.substring(start), List.of()));
            for (int end = start + SHORTEST_MENTION; end <= name.length(); end++) {
                positions.addAll(byTableStem.getOrDefault(name.substring(start, end), List.of()));
            }
        }
        byLook.forEach((look, alike) -> {
            if (look.mayJoin(child.look()) && look.isParentByValues(child.look())) {
                positions.addAll(alike);
            }
        });
        return positions;
    }

    private Optional<ForeignKey> parentOf(End child) {
        KeySketch sketch = child.sketch();
        String column = sketch.column().name();
        if (sketch.table().foreignKeys().stream().anyMatch(key -> key.columns().contains(column))) {
            return Optional.empty();
        }
        return possibleParents(child).stream()
                .flatMap(position -> candidate(child, position).stream())
                .sorted(Comparator.comparing(
                                (Candidate one) -> one.parent().look().indexed() && one.likeness() == 2)
                        .thenComparing(one -> one.sampledOverlap() > 0)
                        .thenComparing(one -> one.parent().look().indexed())
                        .thenComparingInt(Candidate::likeness)
                        .thenComparingInt(Candidate::sampledOverlap)
                        .reversed()
                        .thenComparingInt(Candidate::position))
                .limit(MOST_PROBES)
                .filter(candidate -> holdsMost(candidate, sketch))
                .findFirst()
                .map(candidate -> candidate.parent().sketch())
                .map(parent -> new ForeignKey(
                        "",
                        sketch.table().name(),
                        List.of(column),
                        parent.table().name(),
                        List.of(parent.column().name())));
    }

    private Optional<Candidate> candidate(End child, int position) {
        End parent = ends.get(position);
        boolean oneTable =
                parent.sketch().table().name().equals(child.sketch().table().name());
        if (oneTable && (parent.name().equals(child.name()) || child.look().indexed())) {
            return Optional.empty();
        }
        int likeness = 0;
        if (parent.tableStem().length() >= SHORTEST_MENTION && child.name().contains(parent.tableStem()) && !oneTable) {
            likeness = 2;
        } else if (parent.name().length() >= SHORTEST_MENTION && child.name().endsWith(parent.name())) {
            likeness = 1;
        }
        Look look = parent.look();
        boolean named = look.indexed() ? likeness > 0 : likeness == 2 && look.valuesTellParentOf(child.look());
        if (!look.mayJoin(child.look()) || !(named || look.isParentByValues(child.look()))) {
            return Optional.empty();
        }
        int overlap = parent.sketch().holds(child.sketch());
        // Without an index a probe is a scan, which needs a reason.
        return parent.look().indexed() || likeness == 2 || overlap > 0
                ? Optional.of(new Candidate(parent, position, likeness, overlap))
                : Optional.empty();
    }

    /** The samples of two large tables barely overlap, so the parent is asked for the child's values. */
    private boolean holdsMost(Candidate candidate, KeySketch child) {
        int needed = (child.some().size() * PERCENT_HELD + 99) / 100;
        KeySketch parent = candidate.parent().sketch();
        return candidate.sampledOverlap() >= needed
                || sampler.countHeld(
                                parent.table(),
                                parent.column(),
                                candidate.parent().look().indexed(),
                                child.some())
                        >= needed;
    }
}
