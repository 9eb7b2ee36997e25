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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the joins that no key declares and that masking would break: those with a sensitive column at either end. */
final class RelationshipFinder {
    /** Applications that declare no keys leave a few orphans. */
    private static final int PERCENT_HELD = 75;

    private static final int MOST_PROBES = 2;
    private static final int SHORTEST_STEM = 4;

    /** A column, with what every pairing asks of it. */
    private record End(
            KeySketch sketch,
            String name,
            String tableStem,
            boolean indexed,
            boolean telling,
            boolean identifies,
            Look look) {}

    /** What rules most pairs out. Thousands of columns have few looks among them, so the looks are compared first. */
    private record Look(int make, ValueRule.Range lengths, boolean sensitive) {
        boolean mayJoin(Look other) {
            return make == other.make && lengths.meets(other.lengths) && (sensitive || other.sensitive);
        }
    }

    /** The likeness of the names is 2 if the child's mentions the parent's table, 1 if they end alike, and else 0. */
    private record Candidate(End parent, int position, int likeness, int sampledOverlap) {}

    private final Sampler sampler;
    private final List<End> ends;

    /** The positions among the ends of those that may be parents. */
    private final Map<Look, List<Integer>> parents;

    RelationshipFinder(Sampler sampler, List<Survey> surveys) {
        this.sampler = sampler;
        this.ends = surveys.stream()
                .flatMap(survey -> survey.sketches().stream().map(sketch -> end(sketch, survey)))
                .toList();
        this.parents = IntStream.range(0, ends.size())
                .filter(position -> mayBeParent(ends.get(position)))
                .boxed()
                .collect(groupingBy(position -> ends.get(position).look()));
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
                sketch.indexed(),
                sketch.telling(),
                suspicion != null
                        && !suspicion.domain().setting().locates()
                        && !suspicion.domain().types().contains(ValueType.DATE)
                        && !Algorithms.of(suspicion.domain().mask()).has(Trait.LOOKUP),
                new Look(sketch.make(), sketch.lengths(), sketch.sensitive()));
    }

    private static boolean mayBeParent(End end) {
        return end.indexed() || (end.sketch().distinct() && end.identifies() && end.telling());
    }

    private Optional<ForeignKey> parentOf(End child) {
        KeySketch sketch = child.sketch();
        String column = sketch.column().name();
        if (sketch.table().foreignKeys().stream().anyMatch(key -> key.columns().contains(column))) {
            return Optional.empty();
        }
        List<Candidate> candidates = new ArrayList<>();
        parents.forEach((look, positions) -> {
            if (look.mayJoin(child.look())) {
                positions.forEach(position -> candidate(child, position).ifPresent(candidates::add));
            }
        });
        return candidates.stream()
                .sorted(Comparator.comparing((Candidate one) -> one.parent().indexed() && one.likeness() == 2)
                        .thenComparing(one -> one.sampledOverlap() > 0)
                        .thenComparing(one -> one.parent().indexed())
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
        if (oneTable && (parent.name().equals(child.name()) || child.indexed())) {
            return Optional.empty();
        }
        int likeness = 0;
        if (parent.tableStem().length() >= 3 && child.name().contains(parent.tableStem()) && !oneTable) {
            likeness = 2;
        } else if (parent.name().length() > 2 && child.name().endsWith(parent.name())) {
            likeness = 1;
        }
        // Two columns that each list their own people's emails are no parent and child, unless a name says so.
        boolean peers = child.sketch().distinct()
                && child.sketch().sensitive()
                && parent.sketch().sensitive();
        boolean byValues =
                child.telling() && parent.telling() && (parent.sketch().sensitive() || child.identifies());
        if (parent.indexed() ? likeness == 0 && !byValues : !byValues || (peers && likeness < 2)) {
            return Optional.empty();
        }
        int overlap = parent.sketch().holds(child.sketch());
        // Without an index a probe is a scan, which needs a reason.
        return parent.indexed() || likeness == 2 || overlap > 0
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
                                candidate.parent().indexed(),
                                child.some())
                        >= needed;
    }
}
