package io.maskwright.core.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import io.maskwright.core.subset.Reach;
import io.maskwright.core.subset.Share;
import io.maskwright.core.subset.SubsetSnapshot;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The pre-checks that need a subset's rows: what each table gets, and whether their parents will be there. */
final class SubsetCheck {
    private static final String CHECK = SubsetRules.CHECK;

    private final Plan plan;
    private final SubsetSnapshot subset;
    private final Findings findings;
    private final Map<TableName, TableSize> wholeSizes;
    private final List<Share> shares;

    SubsetCheck(Plan plan, SubsetSnapshot subset, Findings findings) {
        this.plan = plan;
        this.subset = subset;
        this.findings = findings;
        this.wholeSizes = plan.tables().stream()
                .filter(table -> !table.leftEmpty())
                .collect(toMap(TablePlan::source, TablePlan::size, (first, second) -> first));
        this.shares = subset.shares(wholeSizes);
    }

    /** The tables' sizes, cut down to their shares. */
    Map<TableName, TableSize> sizes() {
        return shares.stream().collect(toMap(Share::table, share -> {
            TableSize all = wholeSizes.getOrDefault(share.table(), TableSize.EMPTY);
            double part =
                    share.role() == Reach.Role.WHOLE ? 1 : Math.min(1, (double) share.rows() / Math.max(1, all.rows()));
            return new TableSize(share.rows(), (long) (all.bytes() * part), (long) (all.bytesWithIndexes() * part));
        }));
    }

    void report() {
        Stream<String> emptied = plan.tables().stream()
                .filter(TablePlan::leftEmpty)
                .map(table -> table.target() + ": 0 rows, as the job says \"rows\": \"none\"");
        findings.add(Finding.passed(
                CHECK,
                Stream.concat(
                                shares.stream()
                                        .map(share -> share.table() + ": " + share.amount() + ", " + share.why()),
                                emptied)
                        .collect(joining("\n", "The rows that each table gets:\n", ""))));
        Set<TableName> yielding =
                shares.stream().filter(Share::started).map(Share::table).collect(toSet());
        Map<TableName, Boolean> started = new TreeMap<>();
        requireNonNull(plan.subset())
                .starts()
                .forEach(start -> started.merge(start.called(), yielding.contains(start.table()), Boolean::logicalOr));
        started.forEach((table, any) -> {
            if (!any) {
                findings.warn(
                        CHECK,
                        "The subset starts from no row of " + table
                                + ". Check its \"where\", or raise its \"percent\".");
            }
        });
    }

    /** Refuses references to a table that will be empty, and warns of those to one that the job does not write. */
    void checkParents(List<ForeignKey> leavingTheCopy, Catalog source, TargetState target) {
        Set<TableName> emptied = plan.tables().stream().map(TablePlan::source).collect(toSet());
        for (ForeignKey key : leavingTheCopy.stream().filter(subset::uses).toList()) {
            String needs = "The subset's rows of " + Share.referrer(key) + " reference " + key.parent();
            String fix = " List it with \"rows\": \"all\", or give " + key.table() + " \"rows\": \"none\".";
            if (emptied.contains(key.parent())) {
                findings.fail(CHECK, needs + ", which the job leaves empty." + fix);
            } else if (target.holdingRows().contains(target.catalog().counterpart(key.parent(), source))) {
                findings.warn(CHECK, needs + ", which the job leaves alone. The target's own rows must satisfy them.");
            } else {
                findings.fail(
                        CHECK, needs + ", which the job does not copy, and of which the target has no rows." + fix);
            }
        }
    }
}
