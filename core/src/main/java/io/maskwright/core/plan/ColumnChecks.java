package io.maskwright.core.plan;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks that each column of a table can travel exactly, and that each mask fits its column. */
record ColumnChecks(Kinds kinds, Findings findings) {
    static final String TYPES = "Types";

    /** Constants that are no values: the empty string, and the patterns of LIKE and regular expressions. */
    private static final Pattern NOT_A_VALUE = Pattern.compile("(?i)(?:~\\*?|LIKE|GLOB) '[^']*'|''");

    void check(TablePlan plan) {
        Table source = plan.copy().source();
        Table target = plan.copy().target();
        if (plan.leftEmpty()) {
            return;
        }
        Stream.of(source, target)
                .filter(table -> table.obstacle() != null)
                .forEach(table -> findings.fail(
                        TYPES,
                        table.name() + " cannot be copied: " + table.obstacle() + ". Give it \"rows\": \"skip\"."));
        if (kinds.differ()) {
            Crossing.check(plan, kinds.target(), findings);
        }
        (kinds.differ() ? plan.copy().columns() : source.columns()).forEach(column -> checkColumn(plan, column));
        target.columns().stream()
                .filter(column -> source.column(column.name()).isEmpty()
                        && column.role() != Column.Role.GENERATED
                        && column.role() != Column.Role.ROW_ID)
                .forEach(column -> findings.add(
                        column.nullable() || column.hasDefault()
                                ? Finding.warning(
                                        TYPES,
                                        "The source has no column for " + new ColumnName(target.name(), column.name())
                                                + ", which gets its default.")
                                : Finding.failure(
                                        TYPES,
                                        "The source has no column for " + new ColumnName(target.name(), column.name())
                                                + ", which is NOT NULL. Give it a default, or drop it.")));
        plan.masks().forEach(rule -> checkMask(plan, rule));
    }

    private void checkColumn(TablePlan plan, Column column) {
        Table target = plan.copy().target();
        ColumnName name = new ColumnName(plan.source(), column.name());
        boolean masked = plan.copy().masked().contains(column.name());
        boolean generated = column.role() == Column.Role.GENERATED;
        Column other = target.column(column.name()).orElse(null);
        if (other == null) {
            findings.fail(
                    Selection.CHECK,
                    "The target table " + target.name() + " has no column \"" + column.name() + "\"."
                            + NearMatch.hint(column.name(), target.columnNames())
                            + " Add it, or " + Advice.REBUILD_TABLE + ".",
                    Advice.REBUILD_TABLE);
        } else if (generated != (other.role() == Column.Role.GENERATED)) {
            findings.fail(
                    TYPES,
                    name + " is generated only in the " + (generated ? "source" : "target")
                            + ". Define it alike in both.");
        } else if (!generated && !kinds.carries(column.type(), other.type(), masked)) {
            findings.fail(
                    TYPES,
                    name + " is " + column.type().declared() + " in the source but "
                            + other.type().declared()
                            + " in the target, which could alter its values. Give the target's column the source's type.");
        } else if (column.type().trait() == ColumnType.Trait.EXTERNAL && !masked) {
            findings.fail(
                    TYPES,
                    name
                            + " points at large objects or transactions, which Maskwright does not copy. Mask it with Null, or skip the table.");
        }
    }

    private void checkMask(TablePlan plan, ColumnMask rule) {
        Table target = plan.copy().target();
        Column column = plan.copy().source().column(rule.column()).orElseThrow();
        String subject = new ColumnName(plan.source(), rule.column())
                + (rule.follows() == null ? "" : " (which shares the mask of " + rule.follows() + ")");
        Algorithm algorithm = Algorithms.of(rule.mask());
        if (column.role() == Column.Role.GENERATED) {
            findings.fail(
                    MaskRules.CHECK,
                    subject + " is generated, so it cannot be masked. Mask the columns that it is computed from.");
            return;
        }
        algorithm
                .misfit(rule.mask(), rule.shape())
                .ifPresent(reason -> findings.fail(
                        MaskRules.CHECK, subject + " is " + column.type().declared() + ": " + reason));
        if (algorithm.has(Trait.WRITES_NULL)
                && target.column(rule.column()).filter(Column::nullable).isEmpty()) {
            findings.fail(
                    MaskRules.CHECK,
                    subject
                            + " is NOT NULL in the target, so Null cannot mask it. Choose another algorithm, such as Scramble.");
        }
        if (column.type().trait() == ColumnType.Trait.ENUM) {
            warnQuoted(subject, "its enum type " + column.type().declared());
        }
        for (Constraint constraint : target.constraints()) {
            if (constraint.unique()
                    && constraint.columns().equals(List.of(rule.column()))
                    && algorithm.mayCollide(rule.mask(), rule.shape())) {
                findings.fail(
                        MaskRules.CHECK,
                        subject + " is unique (" + constraint.name() + "), but " + algorithm.name()
                                + " gives different values the same mask. Choose a one-to-one algorithm, such as Scramble.");
            } else if (!constraint.unique()
                    && constraint.columns().contains(rule.column())
                    && quotesValues(constraint)) {
                warnQuoted(subject, constraint.name());
            }
        }
    }

    private static boolean quotesValues(Constraint constraint) {
        return constraint.type() == Constraint.Type.PARTITION_BOUNDS
                ? constraint.terms().stream().anyMatch(bound -> bound.contains(" IN ") || bound.contains(" FROM "))
                : NOT_A_VALUE
                        .matcher(String.valueOf(constraint.condition()))
                        .replaceAll("")
                        .contains("'");
    }

    private void warnQuoted(String subject, String object) {
        findings.warn(
                "Values in the structure",
                "Values of " + subject + " may be quoted in " + object + ", and the structure is not masked.");
    }
}
