package io.maskwright.core.plan;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Source;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.rows.BadValue;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Masks the first rows of each table and tries them against the target's constraints.
 *
 * @param given rows to take in their place, by target table
 */
record SampleCheck(
        Kinds kinds,
        Source source,
        TargetState target,
        MaskingKey key,
        Set<ColumnName> undecided,
        Findings findings,
        Map<TableName, Sample> given) {
    private static final String CHECK = "Sample";
    static final int ROWS = 1000;

    void check(Plan plan) {
        Map<TableName, TablePlan> byTarget = plan.tables().stream().collect(toMap(TablePlan::target, table -> table));
        SearchIndexCheck search = new SearchIndexCheck(plan, this::sample, findings);
        boolean masksAny =
                plan.tables().stream().anyMatch(table -> !table.masks().isEmpty());
        for (TablePlan table : plan.tables()) {
            // An unfinished run in place may have masked the table already, and it has passed this check before.
            boolean started = plan.inPlace() && target.unfinished().claimed().contains(table.target());
            List<ForeignKey> dangling = table.copy().target().foreignKeys().stream()
                    .filter(foreignKey -> {
                        TablePlan parent = byTarget.get(foreignKey.parent());
                        return parent == null
                                ? !target.holdingRows().contains(foreignKey.parent()) && !plan.inPlace()
                                : parent.leftEmpty();
                    })
                    .toList();
            List<String> indexes = masksAny ? indexesOfUnknownOrigin(table) : List.of();
            if (!table.leftEmpty()
                    && !started
                    && (kinds.differ() || !table.masks().isEmpty() || !indexes.isEmpty() || !dangling.isEmpty())
                    && soundSoFar(table)) {
                Sample clear = sample(table);
                indexes.forEach(index -> search.check(table, index, clear));
                check(table, clear, dangling);
            }
        }
        findings.passUnlessFailed(CHECK, "A masked sample of each table passes the target's constraints.");
    }

    /** A table whose columns or masks are at fault cannot be sampled, and would only repeat that fault. */
    private boolean soundSoFar(TablePlan table) {
        Findings own = new Findings();
        new ColumnChecks(kinds, own).check(table);
        new OptionChecks(table, column -> false, own).check();
        return !own.failed();
    }

    private List<String> indexesOfUnknownOrigin(TablePlan table) {
        return table.copy().columns().stream()
                .filter(column -> column.role() == Column.Role.SEARCH_INDEX && column.expression() == null)
                .map(Column::name)
                .filter(name -> undecided.contains(new ColumnName(table.source(), name)))
                .toList();
    }

    private Sample sample(TablePlan table) {
        return requireNonNullElseGet(
                given.get(table.target()),
                () -> source.sample(table.copy().source(), table.copy().columns(), ROWS));
    }

    private void check(TablePlan table, Sample clear, List<ForeignKey> dangling) {
        caution(table, clear);
        Sample masked;
        Sample written;
        try {
            masked = new Sample(
                    clear.format(),
                    clear.columns(),
                    table.masker(clear.format(), key, "").mask(clear.rows()));
            written = !kinds.differ()
                    ? masked
                    : new Sample(
                            kinds.target().portableFormat(),
                            table.copy().readBack(clear.columns()).columns(),
                            table.converter(clear.format(), "").apply(masked.rows()));
        } catch (BadValue value) {
            findings.fail(CHECK, String.valueOf(value.getMessage()));
            return;
        }
        boolean exists = target.catalog().table(table.target()).isPresent();
        Table tested = exists ? table.copy().target() : table.copy().source();
        List<Constraint> affected = tested.constraints().stream()
                .filter(constraint -> kinds.differ()
                        || constraint.columns().stream()
                                .anyMatch(name -> table.copy().masked().contains(name)
                                        || tested.column(name)
                                                .filter(column -> column.role() == Column.Role.GENERATED)
                                                .isPresent()))
                .toList();
        for (String constraint :
                (exists ? target.database() : source).brokenBy(tested, affected, exists ? written : masked)) {
            findings.fail(
                    CHECK,
                    "A masked sample of " + table.source() + " breaks " + constraint + " in the target."
                            + table.blame(Optional.of(constraint)));
        }
        checkValues(table, masked, dangling);
    }

    private void caution(TablePlan table, Sample clear) {
        for (ColumnMask rule : table.masks()) {
            Algorithms.of(rule.mask())
                    .cautions(rule.mask(), clear::values, rule.column())
                    .forEach(caution -> findings.warn(
                            "Left in clear", new ColumnName(table.source(), rule.column()) + " " + caution + "."));
        }
    }

    private void checkValues(TablePlan table, Sample masked, List<ForeignKey> dangling) {
        List<String> names = table.copy().columnNames();
        List<List<@Nullable String>> rows = dangling.isEmpty()
                        && table.copy()
                                .source()
                                .columns()
                                .equals(table.copy().target().columns())
                ? List.of()
                : masked.display();
        for (Column from : masked.columns()) {
            Column to = table.copy().target().column(from.name()).orElseThrow();
            int at = names.indexOf(from.name());
            ColumnName name = new ColumnName(table.target(), to.name());
            if (from.nullable() && !to.nullable() && rows.stream().anyMatch(row -> row.get(at) == null)) {
                findings.fail(
                        CHECK, name + " is NOT NULL in the target, but the source holds NULLs. Drop that constraint.");
            }
            if (to.type().maxLength() < from.type().maxLength()
                    && rows.stream()
                            .map(row -> row.get(at))
                            .filter(Objects::nonNull)
                            .anyMatch(value -> value.codePointCount(0, value.length())
                                    > to.type().maxLength())) {
                findings.fail(
                        CHECK,
                        name + " is too narrow for the values that it would get. Widen it to "
                                + from.type().declared() + ".");
            }
        }
        for (ForeignKey foreignKey : dangling) {
            if (rows.stream()
                    .anyMatch(row -> foreignKey.columns().stream()
                            .allMatch(column -> !names.contains(column) || row.get(names.indexOf(column)) != null))) {
                findings.fail(
                        CHECK,
                        "Rows of " + table.target() + " reference " + foreignKey.parent() + " through the foreign key "
                                + foreignKey.name() + ", but that table would be empty. Copy it too.");
            }
        }
    }
}
