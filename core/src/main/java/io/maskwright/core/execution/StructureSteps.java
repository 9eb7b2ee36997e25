package io.maskwright.core.execution;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.Ledger;
import java.util.List;
import java.util.function.Consumer;

/**
 * Creates the target's missing tables, a step and its record at a time.
 *
 * @param resumed whether an earlier attempt was stopped among these steps
 */
record StructureSteps(RunContext run, Destination destination, Structure structure, boolean resumed) {
    void apply() {
        List<TableName> dropped = structure.dropped();
        if (!dropped.isEmpty()) {
            // Other tables get their keys back after the load. The dropped tables' own objects come from the source.
            Obstacles.setAside(run.board(), destination, dropped, object -> object.kind() == SetAside.Kind.FOREIGN_KEY);
            List<SetAside> staying = destination.store().read().setAside().stream()
                    .filter(object -> !dropped.contains(object.table()))
                    .toList();
            destination.store().write(ledger -> ledger.setAside(staying));
        }
        for (int step = 0; step < structure.steps().size(); step++) {
            run.board().activity("Creating the target's tables");
            int done = step + 1;
            Consumer<Ledger> record =
                    ledger -> ledger.structureStepsDone(done, structure.steps().size());
            try (Transaction transaction = destination.target().begin()) {
                if (step == 0) {
                    dropped.forEach(transaction::drop);
                }
                transaction.execute(structure.steps().get(step)).forEach(run::say);
                destination.store().commit(transaction, record);
            } catch (DatabaseFailure failure) {
                // With a store elsewhere, or where DDL commits, the step may have committed just before its record was
                // lost.
                if (step > 0
                        || !resumed
                        || (destination.store().inTarget()
                                && !destination.target().ddlCommits())
                        || failure.kind() != DatabaseFailure.Kind.ALREADY_EXISTS) {
                    throw failure;
                }
                destination.store().write(record);
            }
        }
    }
}
