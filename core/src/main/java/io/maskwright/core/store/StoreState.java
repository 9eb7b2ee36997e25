package io.maskwright.core.store;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.plan.Unfinished;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that a restartability store holds.
 *
 * @param setAside every object that was ever out of the way, in the target's own order; never encrypted, so that
 *     losing the key cannot lose them
 * @param structure the steps that remain to create the target's tables
 * @param maskedInPlace tables that must never be masked again
 */
public record StoreState(
        @Nullable Header header,
        List<SetAside> setAside,
        @Nullable Structure structure,
        Map<TableName, TableState> tables,
        Map<TableName, List<UnitResult>> units,
        @Nullable String sealedCarryover,
        boolean afterSqlDone,
        Set<TableName> maskedInPlace) {

    public static final StoreState EMPTY =
            new StoreState(null, List.of(), null, Map.of(), Map.of(), null, false, Set.of());

    /** Whether a run in place has gone too far to be started over. */
    public boolean startedInPlace() {
        return header != null && header.inPlace() && !tables.isEmpty();
    }

    /** What planning must know, given the tables to which others have added rows. */
    public Unfinished unfinished(Set<TableName> addedTo) {
        Set<TableName> claimed = tables.keySet().stream()
                .filter(table -> !addedTo.contains(table))
                .collect(toSet());
        return new Unfinished(
                claimed,
                claimed.stream().filter(this::emptied).collect(toSet()),
                setAside.stream()
                        .map(SetAside::foreignKey)
                        .filter(Objects::nonNull)
                        .toList(),
                structure);
    }

    /** Whether the execution has emptied the table, so that nothing is left of what it held before. */
    public boolean emptied(TableName table) {
        TableState state = tables.get(table);
        return state != null && state.phase() != TableState.Phase.CLAIMED;
    }
}
