package io.maskwright.core.subset;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Works out a subset's rows: first all that belongs to the starting rows, and only then all that is referenced, so that
 * a referenced row brings no children. Each row is followed once in each direction, which ends every cycle.
 */
final class Closure {
    /** The chosen rows of one table. */
    record Chosen(SortedRun addresses, Share share) {}

    private final SubsetPlan plan;
    private final Reach reach;
    private final Map<TableName, Table> tables;
    private final RowSearch search;
    private final Map<TableName, RowSet> sets = new TreeMap<>();
    private final Map<TableName, Map<String, Share.Reason>> reasons = new HashMap<>();

    /** The tables whose rows have so far all come as children by one link. */
    private final Map<TableName, ForeignKey> onlyBy = new HashMap<>();

    private final Set<TableName> pending = new LinkedHashSet<>();

    Closure(SubsetPlan plan, Map<TableName, Table> tables, RowSearch search, Supplier<RowSet> emptySets) {
        this.plan = plan;
        this.reach = plan.reach();
        this.tables = tables;
        this.search = search;
        tables.keySet().stream().filter(reach::narrows).forEach(table -> sets.put(table, emptySets.get()));
    }

    /** Answers for the tables that the subset narrows. */
    Map<TableName, Chosen> compute(Starts starts) {
        starts.check(plan.starts());
        plan.starts()
                .forEach(start ->
                        add(start.table(), Reach.Role.START, Starts.reason(start), found -> starts.find(start, found)));
        exhaust(ForeignKey::parent, this::addChildren);

        sets.values().forEach(RowSet::waitAgain);
        pending.addAll(sets.keySet());
        plan.links().stream()
                .filter(link -> !reach.narrows(link.table()) && reach.narrows(link.parent()))
                .forEach(link -> addParents(link, Stream.of(RowSearch.Rows.all(table(link.table())))));
        exhaust(ForeignKey::table, this::addParents);

        Map<TableName, Chosen> chosen = new HashMap<>();
        sets.forEach((table, set) -> chosen.put(table, new Chosen(set.finish(), share(table))));
        return chosen;
    }

    private void exhaust(Function<ForeignKey, TableName> nearEnd, BiConsumer<ForeignKey, Stream<RowSearch.Rows>> step) {
        Map<TableName, List<ForeignKey>> leaving = plan.links().stream().collect(groupingBy(nearEnd));
        while (!pending.isEmpty()) {
            TableName table = pending.iterator().next();
            pending.remove(table);
            if (set(table).waits()) {
                set(table)
                        .follow(wave -> leaving.getOrDefault(table, List.of())
                                .forEach(link ->
                                        step.accept(link, new AddressLists(search, table(table), wave).stream())));
            }
        }
    }

    private void addChildren(ForeignKey link, Stream<RowSearch.Rows> parents) {
        boolean only = !reasons.containsKey(link.table()) || link.equals(onlyBy.get(link.table()));
        add(
                link.table(),
                Reach.Role.BELONGS,
                "belonging to " + link.parent() + " by " + String.join(", ", link.columns()),
                along(link, found -> parents.forEach(rows -> search.children(link, rows, table(link.table()), found))));
        if (only && reasons.containsKey(link.table())) {
            onlyBy.put(link.table(), link);
        }
    }

    /** Rows that came as the children of a unique key need not be asked for their parents by it. */
    private boolean hasParents(ForeignKey link) {
        return link.equals(onlyBy.get(link.table()))
                && search.tellsApart(table(link.table()))
                // A past version may hold a key that another row has now.
                && search.tellsApart(table(link.parent()))
                && table(link.parent()).uniqueBy(link.parentColumns());
    }

    private void addParents(ForeignKey link, Stream<RowSearch.Rows> children) {
        if (hasParents(link)) {
            return;
        }
        add(
                link.parent(),
                Reach.Role.REFERENCED,
                "referenced by " + (reach.narrows(link.table()) ? "" : "the whole of ") + Share.referrer(link),
                along(
                        link,
                        found -> children.forEach(rows -> search.parents(link, rows, table(link.parent()), found))));
    }

    private static Consumer<Consumer<byte[]>> along(ForeignKey link, Consumer<Consumer<byte[]>> finder) {
        return found -> {
            try {
                finder.accept(found);
            } catch (DatabaseFailure failure) {
                throw new DatabaseFailure(
                        failure.kind(),
                        "The subset cannot follow " + Share.referrer(link) + " to " + link.parent() + ". "
                                + failure.getMessage());
            }
        };
    }

    private void add(TableName name, Reach.Role kind, String words, Consumer<Consumer<byte[]>> finder) {
        SortedRun fresh = set(name).add(finder);
        if (fresh.size() > 0) {
            long rows = search.tellsApart(table(name))
                    ? fresh.size()
                    : new AddressLists(search, table(name), fresh)
                            .stream()
                                    .mapToLong(some -> search.count(some, List.of()))
                                    .sum();
            reasons.computeIfAbsent(name, unused -> new LinkedHashMap<>())
                    .compute(
                            words,
                            (unused, before) ->
                                    new Share.Reason(kind, words, rows + (before == null ? 0 : before.rows())));
            onlyBy.remove(name);
            pending.add(name);
        }
    }

    private Share share(TableName table) {
        List<Share.Reason> own =
                List.copyOf(reasons.getOrDefault(table, Map.of()).values());
        return new Share(
                table,
                reach.role(table),
                own.stream().mapToLong(Share.Reason::rows).sum(),
                true,
                own);
    }

    private RowSet set(TableName table) {
        return requireNonNull(sets.get(table));
    }

    private Table table(TableName name) {
        return requireNonNull(tables.get(name));
    }
}
