package io.maskwright.core.store;

import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.job.Job;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The table that says what is done. In the target, a record commits with the work that it describes. Elsewhere it
 * commits just after, and a restart counts the target's rows to find a unit in doubt.
 */
public final class RestartStore {
    private static final String CHECK = "Restartability";

    /** The scope of the records that a target keeps about itself. */
    private static final String OWN = "-";

    private final Target target;
    private final Target home;
    private final TableName table;
    private final String scope;
    private volatile boolean existed;

    private RestartStore(Target target, Target home, TableName table, String scope, boolean existed) {
        this.target = target;
        this.home = home;
        this.table = table;
        this.scope = scope;
        this.existed = existed;
    }

    /**
     * Finds the store's place and checks that it is free. Writes nothing.
     *
     * @param outside the database that the job names for the store, if it names one
     */
    public static RestartStore locate(
            Job job, Target target, Catalog targetCatalog, @Nullable Target outside, Findings findings) {
        Target home = outside == null || outside.identity().sameAs(target.identity()) ? target : outside;
        boolean inside = home.equals(target);
        Catalog catalog = inside ? targetCatalog : home.catalog();
        TableName table = catalog.name(
                job.restartability().schemaName(), job.restartability().tableName());
        if (Stream.concat(catalog.tables().keySet().stream(), catalog.others().keySet().stream())
                .anyMatch(name -> name.equals(table)
                        || (name.schema().isEmpty() && name.name().equalsIgnoreCase(table.name())))) {
            findings.fail(
                    CHECK,
                    "The table " + table
                            + " is not Maskwright's, so it is left alone. Set another restartability.table_name in the job.");
        }
        for (TableName other : targetCatalog.stores()) {
            if (!inside || !other.equals(table)) {
                refuseIfInUse(new RestartStore(target, target, other, OWN, true), job, findings);
            }
        }
        if (!inside) {
            findings.addAll(
                    home
                            .checkWritable(
                                    List.of(), catalog.stores().contains(table) ? Set.of() : Set.of(table.schema()), 0)
                            .stream()
                            .filter(Finding::failed)
                            .map(finding ->
                                    Finding.failure(CHECK, "For the restartability store: " + finding.message()))
                            .toList());
        }
        return new RestartStore(
                target,
                home,
                table,
                inside ? OWN : Sealer.digest(job.connector().target().safeUrl()),
                catalog.stores().contains(table));
    }

    /** The store that another process has made in this target. */
    public static RestartStore inside(Target target, TableName table) {
        return new RestartStore(target, target, table, OWN, true);
    }

    /** What another store of the target knows would be lost on this job. */
    private static void refuseIfInUse(RestartStore other, Job job, Findings findings) {
        StoreState state = other.read();
        if (state.header() != null || (job.inPlace() && !state.maskedInPlace().isEmpty())) {
            findings.fail(
                    CHECK,
                    "The target has another restartability store in use, " + other.table
                            + ". Name that one under \"restartability\" in the job.");
        }
    }

    public TableName table() {
        return table;
    }

    /** Inserts a unit's record ahead of its rows. That waits for any other transaction that has, and fails if it commits. */
    public void claim(Transaction work, TableName loaded, int unit) {
        ledger(work).unit(new UnitResult(loaded, unit, 0, "", 0));
    }

    public boolean inTarget() {
        return home.equals(target);
    }

    /** The table that a run will have to create in the target, if any. */
    public @Nullable TableName toCreateInTarget() {
        return inTarget() && !existed ? table : null;
    }

    public StoreState read() {
        if (!existed) {
            return StoreState.EMPTY;
        }
        try (Transaction transaction = home.begin()) {
            return ledger(transaction).read();
        }
    }

    /** Commits work on the target, and its record. */
    public void commit(Transaction work, Consumer<Ledger> record) {
        if (inTarget()) {
            record.accept(ledger(work));
            work.commit();
        } else {
            work.commitDurably();
            write(record);
        }
    }

    /** Records something ahead of the work, so that no crash can keep the work and lose the record. */
    public synchronized void write(Consumer<Ledger> record) {
        try (Transaction transaction = home.begin()) {
            record.accept(ledger(transaction));
            if (inTarget()) {
                transaction.commit();
            } else {
                transaction.commitDurably();
            }
        }
        existed = true;
    }

    /** Makes all work durable and forgets the execution. A store outside the target may serve other jobs, so its table stays. */
    public void end() {
        if (!inTarget()) {
            try (Transaction flush = target.begin()) {
                flush.commitDurably();
            }
        }
        try (Transaction transaction = home.begin()) {
            Ledger ledger = ledger(transaction);
            if (ledger.end() && inTarget()) {
                ledger.drop();
            }
            transaction.commitDurably();
        }
    }

    private Ledger ledger(Transaction transaction) {
        return new Ledger(transaction.records(table, scope));
    }
}
