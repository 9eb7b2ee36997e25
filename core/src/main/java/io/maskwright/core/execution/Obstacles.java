package io.maskwright.core.execution;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Chunks;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SetAside.Kind;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.schema.TableName;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sets the target's constraints, indexes and triggers aside, and puts them back. Each is on record before it is touched. */
final class Obstacles {
    /** A server can lock only so many objects in one transaction. */
    static final int PER_TRANSACTION = 100;

    private final ProgressBoard board;
    private final Destination destination;
    private final List<SetAside> absent;

    private Obstacles(ProgressBoard board, Destination destination, List<SetAside> absent) {
        this.board = board;
        this.destination = destination;
        this.absent = absent;
    }

    /** Removes the chosen objects of these tables. What earlier attempts removed is restored from its record, never from the catalog. */
    static Obstacles setAside(
            ProgressBoard board, Destination destination, Collection<TableName> tables, Predicate<SetAside> chosen) {
        return setAside(board, destination, tables, Set.of(), chosen);
    }

    static Obstacles setAside(
            ProgressBoard board,
            Destination destination,
            Collection<TableName> tables,
            Set<TableName> large,
            Predicate<SetAside> chosen) {
        Map<SetAside.Id, SetAside> recorded = new LinkedHashMap<>();
        destination.state().setAside().forEach(object -> recorded.put(object.id(), object));
        Set<TableName> involved = new LinkedHashSet<>(tables);
        recorded.values().forEach(object -> involved.add(object.table()));
        List<SetAside> present = destination
                .target()
                .obstacles(
                        involved,
                        Stream.concat(
                                        large.stream(),
                                        recorded.values().stream()
                                                .filter(object -> object.kind() == Kind.CONSTRAINT
                                                        || object.kind() == Kind.FOREIGN_KEY)
                                                .map(SetAside::table))
                                .collect(toSet()));
        List<SetAside> removed = present.stream().filter(chosen).toList();
        removed.forEach(object -> recorded.putIfAbsent(object.id(), object));
        List<SetAside> all = List.copyOf(recorded.values());
        Set<SetAside.Id> staying =
                present.stream().filter(chosen.negate()).map(SetAside::id).collect(toSet());
        List<SetAside> absent = all.stream()
                .filter(object ->
                        !staying.contains(object.id()) || destination.target().restoresInSteps(object))
                .toList();
        if (!removed.isEmpty()) {
            destination.store().write(ledger -> ledger.setAside(all));
        }
        board.setAside(all, absent);
        for (List<SetAside> chunk : Chunks.of(inRemovalOrder(removed), PER_TRANSACTION)) {
            try (Transaction transaction = destination.target().begin()) {
                remove(transaction, chunk);
                transaction.commit();
            }
        }
        return new Obstacles(board, destination, absent);
    }

    static List<SetAside> inRemovalOrder(List<SetAside> objects) {
        return objects.stream().sorted(Comparator.comparing(SetAside::kind)).toList();
    }

    static List<SetAside> inRestoreOrder(List<SetAside> objects) {
        return objects.stream()
                .sorted(Comparator.comparing(SetAside::kind).reversed())
                .toList();
    }

    static void remove(Transaction transaction, List<SetAside> objects) {
        transaction.execute(
                objects.stream().flatMap(object -> object.remove().stream()).toList());
    }

    List<SetAside> absent() {
        return absent;
    }

    Map<TableName, List<SetAside>> absent(Kind kind) {
        return absent.stream()
                .filter(object -> object.kind() == kind)
                .collect(groupingBy(SetAside::table, LinkedHashMap::new, Collectors.toList()));
    }

    /** Restores objects in one transaction. */
    void restore(List<SetAside> objects) {
        try (Transaction transaction = destination.target().begin()) {
            transaction.execute(objects.stream()
                    .flatMap(object -> object.restore().stream())
                    .toList());
            transaction.commit();
        }
        objects.forEach(board::restored);
    }
}
