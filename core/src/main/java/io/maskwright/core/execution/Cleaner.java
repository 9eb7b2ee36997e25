package io.maskwright.core.execution;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.StoreState;
import io.maskwright.core.store.TableState;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Removes an unfinished execution's working data, and leaves its target sound: empty where it wrote, with every constraint back. */
record Cleaner(RunContext run, Databases databases, String token) {
    void clean() {
        Findings findings = new Findings();
        Destination destination = Destination.open(run.job(), databases, true, findings);
        StoreState state = destination.state();
        if (state.header() == null || !state.header().token().equals(token)) {
            return;
        }
        if (state.startedInPlace()) {
            throw new Refusal(
                    "In place",
                    "This execution has begun to mask in place, and only its record keeps rows from being masked twice."
                            + " " + Advice.FINISH);
        }
        Set<TableName> addedTo = run.job().replaceTarget() ? Set.of() : destination.addedToByOthers();
        if (!addedTo.isEmpty()) {
            throw new Refusal(
                    "Clean",
                    "Cleaning would empty " + Findings.names(addedTo)
                            + ", to which someone else has added rows. Remove those first.");
        }
        // A table that was only claimed still holds what it held before, unless an earlier attempt wrote to it.
        Set<TableName> written = state.tables().keySet().stream()
                .filter(state::emptied)
                .filter(destination.catalog().tables()::containsKey)
                .collect(Collectors.toCollection(TreeSet::new));
        if (!written.isEmpty()) {
            state.tables().keySet().stream()
                    .filter(destination.catalog().tables()::containsKey)
                    .forEach(written::add);
        }
        Obstacles obstacles = Obstacles.setAside(
                run.board(),
                destination,
                written,
                object -> (object.kind() == SetAside.Kind.FOREIGN_KEY || object.kind() == SetAside.Kind.TRIGGER)
                        && !Collections.disjoint(object.tables(), written));
        for (TableName table : written) {
            try (Transaction transaction = destination.target().begin()) {
                transaction.empty(table);
                destination.store().commit(transaction, ledger -> {
                    ledger.forgetUnits(table);
                    ledger.table(new TableState(table, "", "", TableState.Phase.LOADING, 0));
                });
            }
        }
        Obstacles.inRestoreOrder(obstacles.absent()).forEach(object -> obstacles.restore(List.of(object)));
        destination.store().end();
        run.say((written.isEmpty() ? "" : "Emptied " + Findings.names(written) + ". ")
                + "The target has all its constraints, indexes and triggers.");
    }
}
