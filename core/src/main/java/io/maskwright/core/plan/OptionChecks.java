package io.maskwright.core.plan;

import io.maskwright.core.job.Fields;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.masking.StandIn;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;

/** Refuses an {@code on_non_conformant} whose stand-in the column cannot hold. */
record OptionChecks(MaskRules rules, Findings findings) {
    void check(TablePlan plan) {
        if (!plan.leftEmpty()) {
            plan.masks()
                    .forEach(rule ->
                            checkStandIn(plan.copy().target(), rule, new ColumnName(plan.source(), rule.column())));
        }
    }

    private void checkStandIn(Table target, ColumnMask rule, ColumnName subject) {
        OnNonConformant choice = rule.mask().options().onNonConformant();
        if (choice == OnNonConformant.FAIL) {
            return;
        }
        String start = subject + " cannot have \"on_non_conformant\": \"" + Fields.spelling(choice) + "\", since ";
        boolean scrambles = StandIn.fits(rule.mask(), rule.shape());
        String advice = ". Choose " + (scrambles ? "\"scramble\" or " : "") + "\"fail\".";
        if (choice == OnNonConformant.SCRAMBLE && !scrambles) {
            findings.fail(MaskRules.CHECK, start + "it cannot hold a scrambled value. Choose \"null\" or \"fail\".");
        } else if (choice == OnNonConformant.NULL && rules.joined(subject)) {
            findings.fail(MaskRules.CHECK, start + "it is joined by keys, and rows would lose each other" + advice);
        } else if (choice == OnNonConformant.NULL && !takesNull(target, rule.column())) {
            findings.fail(MaskRules.CHECK, start + "it is NOT NULL or a primary key in the target" + advice);
        }
    }

    private static boolean takesNull(Table target, String name) {
        return !target.primaryKey().contains(name)
                && target.column(name).map(Column::nullable).orElse(true);
    }
}
