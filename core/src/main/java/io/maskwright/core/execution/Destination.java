package io.maskwright.core.execution;

import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.job.Job;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.Header;
import io.maskwright.core.store.RestartStore;
import io.maskwright.core.store.StoreState;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A target that this run holds or has looked at, with its restartability store and what that says. */
record Destination(Target target, Catalog catalog, RestartStore store, StoreState state) {
    static final String LOCK_CHECK = "Other runs";

    /** @param hold whether to keep other runs out from now on, which a mere check does not */
    static Destination open(Job job, Databases databases, boolean hold, Findings findings) {
        Target target = databases.target();
        if (hold ? !target.hold() : target.heldByAnother()) {
            findings.fail(LOCK_CHECK, "Another run holds the target. Wait for it to end, or cancel it.");
            findings.refuseIfFailed();
        }
        findings.passUnlessFailed(LOCK_CHECK, "No other run holds the target.");
        return read(job, databases, findings);
    }

    static Destination read(Job job, Databases databases, Findings findings) {
        Target target = databases.target();
        Catalog catalog = target.catalog();
        RestartStore store = RestartStore.locate(job, target, catalog, databases.outsideStore(), findings);
        return new Destination(target, catalog, store, store.read());
    }

    /** The tables that hold more rows than the execution wrote. Only a store that commits with the rows can tell. */
    Set<TableName> addedToByOthers() {
        Header header = state.header();
        if (header == null || header.inPlace() || !header.recordsUnits() || !store.inTarget() || state.afterSqlDone()) {
            return Set.of();
        }
        Set<TableName> inDoubt = target.withoutTransactions(state.tables().keySet());
        return state.tables().keySet().stream()
                .filter(table -> !inDoubt.contains(table)
                        && state.emptied(table)
                        && catalog.tables().containsKey(table))
                .filter(table -> {
                    try (Transaction transaction = target.begin()) {
                        return transaction.count(table)
                                > Contents.of(state.units().getOrDefault(table, List.of()))
                                        .rows();
                    }
                })
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The same target, with its store read again. */
    Destination reread() {
        return new Destination(target, catalog, store, store.read());
    }
}
