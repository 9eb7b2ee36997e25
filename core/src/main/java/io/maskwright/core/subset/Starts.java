package io.maskwright.core.subset;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.cipher.SipHash;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds the rows that a subset starts from. */
record Starts(RowSearch search, Map<TableName, Table> tables, MaskingKey key) {
    /** Refuses with every condition that is at fault. */
    void check(List<SubsetPlan.Start> starts) {
        List<Finding> faults = new ArrayList<>();
        for (SubsetPlan.Start start : starts) {
            try {
                if (start.where() != null) {
                    search.checkCondition(table(start), start.called(), start.where());
                }
            } catch (MaskwrightException failure) {
                // On SQL Server the first fault ends the snapshot.
                if (!faults.isEmpty() && isTransient(failure)) {
                    break;
                }
                faults.add(fault(start, failure, "is not valid. " + failure.getMessage()));
            }
        }
        if (!faults.isEmpty()) {
            throw new Refusal(faults);
        }
    }

    void find(SubsetPlan.Start start, Consumer<byte[]> found) {
        Table table = table(start);
        if (start.where() == null) {
            search.picked(
                    table,
                    start.key().stream()
                            .map(name -> table.column(name).orElseThrow())
                            .toList(),
                    picker(requireNonNull(start.percent())),
                    found);
            return;
        }
        try {
            search.matching(table, start.called(), start.where(), found);
        } catch (DatabaseFailure failure) {
            // A condition can turn a row's value into a name, and errors about names are otherwise repeated.
            throw new Refusal(
                    List.of(
                            fault(
                                    start,
                                    failure,
                                    "failed while it ran. It may divide by zero, convert a value that does not fit, or try to write."
                                            + " The source's error is withheld, since it may quote a value: run the condition yourself to see it.")));
        }
    }

    static String reason(SubsetPlan.Start start) {
        return start.percent() == null
                ? "meeting the condition"
                : "picked as " + SubsetStart.spell(start.percent()) + "%";
    }

    /** It leaves out the table's name, so that databases which share their keys get the same rows. */
    private Predicate<byte[]> picker(double percent) {
        SipHash hash = new SipHash(key.derive("subset/percent/1"));
        return text -> (hash.hash(text, 0, text.length) >>> 11) * 0x1p-53 < percent / 100;
    }

    private Table table(SubsetPlan.Start start) {
        return requireNonNull(tables.get(start.table()));
    }

    private static boolean isTransient(MaskwrightException failure) {
        return failure instanceof DatabaseFailure lost && lost.kind() == DatabaseFailure.Kind.TRANSIENT;
    }

    /** Rethrows a failure that is not the condition's. */
    private static Finding fault(SubsetPlan.Start start, MaskwrightException failure, String words) {
        if (failure instanceof Cancellation.Cancelled || isTransient(failure)) {
            throw failure;
        }
        return Finding.failure(RowSearch.CHECK, "The subset's \"where\" for " + start.called() + " " + words);
    }
}
