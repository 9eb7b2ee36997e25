package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Joins;
import io.maskwright.core.schema.Labels;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each sensitive column, together with all that are joined to it, the first mask that fits them all. */
final class Proposer {
    /** Columns that need one mask. The origin is the one with the strongest evidence. */
    private record Group(ColumnName origin, Suspicion suspicion, Set<ColumnName> members) {}

    private final ProfileRequest request;
    private final Joins joins;
    private final Map<ColumnName, Suspicion> suspicions;
    private final Function<TableName, Trial> newTrial;
    private final Map<TableName, Trial> trials = new ConcurrentHashMap<>();

    Proposer(
            ProfileRequest request,
            Joins joins,
            Map<ColumnName, Suspicion> suspicions,
            Function<TableName, Trial> newTrial) {
        this.request = request;
        this.joins = joins;
        this.suspicions = suspicions;
        this.newTrial = newTrial;
    }

    /** A profile for every column that is sensitive or joined to one that is. */
    Map<ColumnName, ColumnProfile> profiles(Lanes lanes) {
        Map<ColumnName, ColumnProfile> profiles = new HashMap<>();
        Map<TableName, List<Group>> alone = new TreeMap<>();
        List<ColumnProfile> found = new ArrayList<>();
        for (Group group : groups()) {
            if (group.members().size() == 1) {
                alone.computeIfAbsent(group.origin().table(), unused -> new ArrayList<>())
                        .add(group);
            } else {
                found.addAll(settle(group, lanes));
            }
        }
        lanes.map(alone.entrySet(), table -> settleLast(table.getKey(), table.getValue()))
                .forEach(found::addAll);
        found.forEach(profile -> profiles.put(profile.column(), profile));
        return profiles;
    }

    /** No other group needs the table's trial afterwards, so it can afford to hold its sample. */
    private List<ColumnProfile> settleLast(TableName table, List<Group> groups) {
        trial(table).holdSample();
        List<ColumnProfile> settled =
                groups.stream().flatMap(group -> settle(group, null).stream()).toList();
        trials.remove(table);
        return settled;
    }

    private Trial trial(TableName table) {
        return trials.computeIfAbsent(table, newTrial);
    }

    private List<Group> groups() {
        Map<ColumnName, Group> groupOf = new LinkedHashMap<>();
        List<Group> groups = new ArrayList<>();
        List<Map.Entry<ColumnName, Suspicion>> strongestFirst = suspicions.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparingDouble(Suspicion::confidence).reversed()))
                .toList();
        for (Map.Entry<ColumnName, Suspicion> entry : strongestFirst) {
            if (!groupOf.containsKey(entry.getKey())) {
                Set<ColumnName> covered = joins.covered(entry.getKey());
                // Inheritance covers one way, so an heir may have formed a group before its parent.
                List<Group> met = covered.size() == 1 || covered.stream().noneMatch(groupOf::containsKey)
                        ? List.of()
                        : groups.stream()
                                .filter(other -> !Collections.disjoint(other.members(), covered))
                                .toList();
                Group group =
                        met.isEmpty() ? new Group(entry.getKey(), entry.getValue(), new LinkedHashSet<>()) : met.get(0);
                met.forEach(groups::remove);
                groups.add(group);
                met.forEach(other -> group.members().addAll(List.copyOf(other.members())));
                group.members().addAll(covered);
                group.members().forEach(member -> groupOf.put(member, group));
            }
        }
        return groups;
    }

    /** Tries the group's tables side by side if it is given lanes. */
    private List<ColumnProfile> settle(Group group, @Nullable Lanes lanes) {
        List<ColumnName> members = group.members().stream()
                .filter(member -> column(member).isPresent())
                .toList();
        Domain domain = group.suspicion().domain();
        Mask ofPolicy = request.policy().get(domain.name());
        List<Mask> wanted = ofPolicy == null ? List.of(domain.mask()) : List.of(ofPolicy, domain.mask());
        Mask inside = members.size() == 1 ? group.suspicion().inside() : null;
        Map<ColumnName, Shape> shapes = shapes(members);
        Optional<Mask> chosen = !request.propose()
                ? Optional.empty()
                : Candidates.after(wanted, checks(members))
                        .flatMap(mask -> inside != null && !mask.equals(ofPolicy) && InsideMasks.refines(inside, mask)
                                ? Stream.of(inside, mask)
                                : Stream.of(mask))
                        .filter(mask -> fits(mask, group, shapes, mask.equals(ofPolicy), lanes))
                        .findFirst();
        chosen.ifPresent(
                mask -> members.forEach(member -> trial(member.table()).accept(rule(member, mask, group, shapes))));
        return members.stream()
                .map(member -> profile(member, group, wanted.get(0), chosen))
                .toList();
    }

    private boolean fits(
            Mask mask, Group group, Map<ColumnName, Shape> shapes, boolean trusted, @Nullable Lanes lanes) {
        Function<ColumnName, Boolean> passes =
                member -> trial(member.table()).passes(rule(member, mask, group, shapes), trusted);
        return shapes.keySet().stream()
                        .allMatch(member -> trial(member.table()).suits(rule(member, mask, group, shapes)))
                && (lanes == null
                        ? shapes.keySet().stream().allMatch(passes::apply)
                        : !lanes.map(shapes.keySet(), passes).contains(false));
    }

    private static ColumnMask rule(ColumnName member, Mask mask, Group group, Map<ColumnName, Shape> shapes) {
        return new ColumnMask(
                member.column(),
                mask,
                requireNonNull(shapes.get(member)),
                group.members().size() == 1 ? null : group.origin());
    }

    /** As in a plan, columns joined by keys share the narrowest length among them. */
    private Map<ColumnName, Shape> shapes(List<ColumnName> members) {
        Map<ColumnName, Shape> shapes = new LinkedHashMap<>();
        for (ColumnName member : members) {
            if (!shapes.containsKey(member)) {
                List<ColumnName> joined = joins.joined(member).stream()
                        .filter(other -> column(other).isPresent())
                        .toList();
                int narrowest = joined.stream()
                        .mapToInt(other -> type(other).maxLength())
                        .min()
                        .orElseThrow();
                List<String> labels = Labels.shared(request.catalog(), joined);
                joined.forEach(other -> shapes.put(
                        other,
                        new Shape(
                                type(other).kind(), narrowest, request.catalog().charset(), labels)));
            }
        }
        return shapes;
    }

    private List<String> checks(List<ColumnName> members) {
        return members.stream()
                .flatMap(member -> request.catalog().table(member.table()).orElseThrow().constraints().stream()
                        .filter(one -> one.type() == Constraint.Type.CHECK
                                && one.columns().equals(List.of(member.column()))))
                .map(check -> String.valueOf(check.condition()))
                .toList();
    }

    private ColumnProfile profile(ColumnName member, Group group, Mask wanted, Optional<Mask> chosen) {
        Suspicion shared = group.suspicion();
        Suspicion own = suspicions.get(member);
        List<String> evidence = new ArrayList<>(own == null ? List.of() : own.evidence());
        if (!member.equals(group.origin())) {
            evidence.add("It is joined to " + group.origin() + ", which holds "
                    + shared.domain().name());
        }
        if (request.propose() && chosen.isEmpty()) {
            evidence.add("No algorithm fits the column's type, constraints and values");
        }
        chosen.filter(mask -> !mask.algorithm().equals(wanted.algorithm()) && !InsideMasks.refines(mask, wanted))
                .ifPresent(mask -> evidence.add(mask.algorithm() + " is proposed because " + wanted.algorithm()
                        + " may not fit the column, its values or those joined to it"));
        String domain = shared.domain().name();
        return new ColumnProfile(
                member,
                shared.verdict(),
                domain,
                shared.confidence(),
                List.copyOf(evidence),
                chosen.map(mask -> proposal(member, domain, mask)).orElse(null));
    }

    private static TableEntry.ColumnRule proposal(ColumnName column, String domain, Mask mask) {
        Map<String, String> parameters = new TreeMap<>(mask.parameters());
        parameters.keySet().removeAll(Candidates.defaults(mask));
        return new TableEntry.ColumnRule(
                column.column(),
                domain,
                mask.algorithm(),
                mask.dateFormat(),
                Collections.unmodifiableMap(parameters),
                mask.options(),
                Review.of(Decision.CONFIRMED));
    }

    private Optional<Column> column(ColumnName name) {
        return request.catalog().table(name.table()).flatMap(table -> table.column(name.column()));
    }

    private ColumnType type(ColumnName name) {
        return column(name).orElseThrow().type().ofValues();
    }
}
