package io.maskwright.core.plan;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.job.Fields;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Groups;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.masking.StandIn;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.function.Predicate;

/** Checks what a table's rules ask beyond an algorithm: stand-ins, groups, and the other columns that they read. */
record OptionChecks(TablePlan plan, Predicate<ColumnName> joined, Findings findings) {
    void check() {
        for (ColumnMask rule : plan.leftEmpty() ? List.<ColumnMask>of() : plan.masks()) {
            ColumnName subject = new ColumnName(plan.source(), rule.column());
            checkStandIn(rule, subject);
            checkGroup(rule, subject);
            checkReads(rule, subject);
        }
    }

    private void checkStandIn(ColumnMask rule, ColumnName subject) {
        OnNonConformant choice = rule.mask().options().onNonConformant();
        if (choice == OnNonConformant.FAIL || Algorithms.of(rule.mask()).has(Trait.WRITES_NULL)) {
            return;
        }
        String start = subject + " cannot have \"on_non_conformant\": \"" + Fields.spelling(choice) + "\", since ";
        boolean scrambles = StandIn.fits(rule.mask(), rule.shape());
        String advice = ". Choose " + (scrambles ? "\"scramble\" or " : "") + "\"fail\".";
        if (choice == OnNonConformant.SCRAMBLE && !scrambles) {
            fail(start + "it cannot hold a scrambled value. Choose \"null\" or \"fail\".");
        } else if (choice == OnNonConformant.NULL && joined.test(subject)) {
            fail(start + "it is joined by keys, and rows would lose each other" + advice);
        } else if (choice == OnNonConformant.NULL && !takesNull(rule.column())) {
            fail(start + "it is NOT NULL or a primary key in the target" + advice);
        }
    }

    private void checkGroup(ColumnMask rule, ColumnName subject) {
        Algorithm algorithm = Algorithms.of(rule.mask());
        MaskOptions options = rule.mask().options();
        if (algorithm.roles().isEmpty()) {
            if (options.role() != null || options.group() != null) {
                findings.warn(
                        MaskRules.CHECK,
                        subject + " has an algorithm_field_name or algorithm_group_no, which " + algorithm.name()
                                + " ignores. Person and Place mask columns together.");
            }
            return;
        }
        if (plan.isArray(rule.column())) {
            fail(
                    subject
                            + " is an array, whose elements cannot agree with other columns. Choose an algorithm for single values.");
        }
        for (ColumnMask other : plan.masks().subList(0, plan.masks().indexOf(rule))) {
            if (Groups.together(rule.mask(), other.mask())) {
                String both = subject + " and " + other.column() + " are in one group of " + algorithm.name();
                if (options.role() != null
                        && options.role().equals(other.mask().options().role())) {
                    fail(both + ", and both are its " + options.role()
                            + ". Give each group its own algorithm_group_no.");
                } else if (!Groups.agree(rule.mask(), other.mask())) {
                    fail(both + ", so they need the same locale.");
                }
            }
        }
    }

    private void checkReads(ColumnMask rule, ColumnName subject) {
        Algorithm algorithm = Algorithms.of(rule.mask());
        if (algorithm.dependsOnRow() && joined.test(subject)) {
            fail(subject + " is joined by keys, but what " + algorithm.name()
                    + " writes depends on the rest of the row,"
                    + " so the keys would no longer match. Choose an algorithm that reads only the value.");
        }
        if (algorithm.mayWriteNull(rule.mask()) && !algorithm.has(Trait.WRITES_NULL) && !takesNull(rule.column())) {
            fail(subject + " is NOT NULL in the target, so none of its cases can be Null. Choose another algorithm.");
        }
        RowFormat format = Connectors.format(plan.copy().format());
        List<String> names = plan.copy().columnNames();
        for (String read : algorithm.reads(rule.mask())) {
            if (!names.contains(read)) {
                fail(subject + " goes by the column \"" + read + "\", which " + plan.source() + " lacks or generates."
                        + NearMatch.hint(read, names));
            } else if (format.codec(plan.copy().columns().get(names.indexOf(read)))
                    .isEmpty()) {
                fail(subject + " goes by the column \"" + read
                        + "\", whose type Maskwright cannot read. Choose another.");
            }
        }
    }

    /** An array may hold NULLs, whatever its column allows. */
    private boolean takesNull(String name) {
        Table target = plan.copy().target();
        return plan.isArray(name)
                || (!target.primaryKey().contains(name)
                        && target.column(name).map(Column::nullable).orElse(true));
    }

    private void fail(String message) {
        findings.fail(MaskRules.CHECK, message);
    }
}
