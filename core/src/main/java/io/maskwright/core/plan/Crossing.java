package io.maskwright.core.plan;

import io.maskwright.core.connector.Connector;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Map;

/** The tables of a copy between two kinds of database. */
final class Crossing {
    private Crossing() {}

    /** Values that one database computes travel like any others, since the other could not. Hidden row numbers stay behind. */
    static List<Column> columns(Table source) {
        return source.columns().stream()
                .filter(column -> column.role() != Column.Role.ROW_ID && column.role() != Column.Role.GENERATED)
                .toList();
    }

    /** The table that a target without one would get: the columns, and the keys that are plain columns. */
    static Table tableFor(Table source, TableName name, Map<TableName, TableName> renames, Connector target) {
        List<Column> columns = columns(source).stream()
                .map(column -> Column.data(
                        column.name(), target.typeFor(column.type()).orElse(column.type()), column.nullable(), false))
                .toList();
        List<String> names = columns.stream().map(Column::name).toList();
        List<Constraint> keys = source.constraints().stream()
                .filter(key -> key.plainKey() && names.containsAll(key.columns()))
                .toList();
        List<ForeignKey> references = source.renamed(name, renames).foreignKeys().stream()
                .filter(key -> renames.containsValue(key.parent()) && names.containsAll(key.columns()))
                .toList();
        return new Table(name, columns, keys, references, false, List.of(), List.of(), null);
    }

    static void check(TablePlan plan, Connector target, Findings findings) {
        Table source = plan.copy().source();
        List<String> generated = source.columns().stream()
                .filter(column -> column.role() == Column.Role.GENERATED)
                .map(Column::name)
                .toList();
        if (!generated.isEmpty()) {
            findings.warn(
                    ColumnChecks.TYPES,
                    "The generated columns " + generated + " of " + source.name()
                            + " are left out: the target cannot compute them, and the source's values would show the clear ones.");
        }
        if (source.columns().stream()
                .anyMatch(column ->
                        column.role() == Column.Role.ROW_ID && column.type().kind() == ValueKind.OTHER)) {
            findings.fail(
                    ColumnChecks.TYPES,
                    source.name() + " keeps past versions of its rows, which a " + target.name()
                            + " target cannot. Skip the table.");
        }
        plan.copy()
                .rebuilt()
                .forEach(
                        column -> findings.fail(
                                ColumnChecks.TYPES,
                                new ColumnName(source.name(), column)
                                        + " is a full-text index of masked columns, which the target cannot rebuild. Mask it with Null."));
    }
}
