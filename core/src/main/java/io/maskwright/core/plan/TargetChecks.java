package io.maskwright.core.plan;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Job;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The pre-checks that need only the plan and the target, so they also run when a restart has no source. */
public record TargetChecks(Job job, TargetState target, Suspects suspects, Findings findings) {
    private static final String ROWS = "Target rows";
    private static final String OUTSIDE = "Tables outside the job";

    /** The store is the restartability table that will be created in the target, if one will. */
    public void check(Plan plan, @Nullable TableName store) {
        Set<TableName> targets = new HashSet<>(plan.targets());
        List<TableName> occupied =
                plan.targets().stream().filter(target::needsReplace).toList();
        if (!plan.inPlace() && !occupied.isEmpty()) {
            findings.add(
                    job.replaceTarget()
                            ? Finding.passed(
                                    ROWS,
                                    "The rows of these target tables will be replaced: " + Findings.names(occupied)
                                            + ".")
                            : Finding.failure(
                                    ROWS,
                                    "The target is not empty: " + Findings.names(occupied) + " already hold"
                                            + (occupied.size() == 1 ? "s" : "")
                                            + " rows. " + Advice.REPLACE + ", or choose another target.",
                                    Advice.REPLACE));
        } else if (!plan.inPlace()) {
            findings.add(Finding.passed(ROWS, "The job's target tables hold no one else's rows."));
        }
        Collection<TableName> unguarded =
                target.database().masksInPlace() ? target.database().withoutTransactions(targets) : targets;
        if (plan.inPlace() && !unguarded.isEmpty()) {
            findings.fail(
                    "In place",
                    "These tables have no transactions, so an interruption could lose their rows: "
                            + Findings.names(unguarded) + ". Mask them into another target instead.");
        }
        checkReferences(plan, targets);
        checkOutsiders(plan, targets);
        List<Table> existing = plan.targets().stream()
                .flatMap(name -> target.catalog().table(name).stream())
                .toList();
        Set<String> schemas = plan.targets().stream()
                .filter(name -> plan.inPlace() || target.catalog().table(name).isEmpty())
                .map(TableName::schema)
                .collect(Collectors.toCollection(TreeSet::new));
        if (store != null) {
            schemas.add(store.schema());
            if (targets.contains(store)) {
                findings.fail(
                        "Restartability",
                        "The job copies a table named " + store
                                + ", which is where its restartability store would go. Set another restartability.table_name.");
            }
        }
        // In place, the masked rows wait in a second table, and the old ones stay until the swap commits.
        findings.addAll(target.database().checkWritable(existing, schemas, plan.bytes() * (plan.inPlace() ? 3 : 1)));
        findings.passUnlessFailed("Privileges", "The source can be read and the target written.");
    }

    private void checkReferences(Plan plan, Set<TableName> targets) {
        Set<TableName> replaced = plan.tables().stream()
                .filter(table -> !plan.inPlace() || table.leftEmpty())
                .map(TablePlan::target)
                .collect(toSet());
        target.foreignKeys().stream()
                .filter(key -> replaced.contains(key.parent())
                        && !targets.contains(key.table())
                        && target.holdsOthersRows(key.table()))
                .forEach(
                        key -> findings.fail(
                                OUTSIDE,
                                "The target table " + key.table() + " is not in the job, holds rows, and references "
                                        + key.parent()
                                        + ", whose rows would be replaced. Add it to the job, with \"rows\": \"none\" to empty it."));
    }

    /** A target is often a clone of production, so what the job leaves alone may be real data. */
    private void checkOutsiders(Plan plan, Set<TableName> targets) {
        Set<TableName> sources = plan.sameDatabase()
                ? plan.tables().stream().map(TablePlan::source).collect(toSet())
                : Set.of();
        List<Table> outsiders = target.catalog().tables().values().stream()
                .filter(table -> !targets.contains(table.name())
                        && !sources.contains(table.name())
                        && target.holdsOthersRows(table.name()))
                .filter(table -> !(plan.inPlace() && plan.skipped().contains(table.name())))
                .toList();
        suspects.in(
                        target.database(),
                        target.catalog(),
                        outsiders.stream()
                                .filter(table -> !plan.skipped().contains(table.name()))
                                .toList())
                .forEach(
                        (table, columns) -> findings.fail(
                                OUTSIDE,
                                "The target table " + table + " is not in the job, and holds rows that look personal ("
                                        + String.join(", ", columns)
                                        + "). Add it to the job: to mask it, with \"rows\": \"none\" to empty it, or with \"rows\": \"skip\" if it is safe."));
        if (!outsiders.isEmpty()) {
            findings.warn(
                    OUTSIDE,
                    "These target tables are not in the job and keep their rows: "
                            + Findings.names(outsiders.stream().map(Table::name).toList()) + ".");
        }
    }
}
