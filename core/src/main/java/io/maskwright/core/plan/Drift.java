package io.maskwright.core.plan;

import io.maskwright.core.problem.Advice;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How the target's tables have fallen behind the source's. */
public final class Drift {
    static final String CHECK = "Structure";

    private Drift() {}

    /** Each existing target table that differs, with how. */
    static Map<TableName, String> of(Map<Table, TableName> targets, Catalog target) {
        Map<TableName, String> drifted = new LinkedHashMap<>();
        targets.forEach((source, name) -> target.table(name)
                .map(existing -> differences(source, existing))
                .filter(found -> !found.isEmpty())
                .ifPresent(found -> drifted.put(name, String.join("; ", found))));
        return drifted;
    }

    /** Refuses to drop a table that anything outside the job depends on. */
    static void checkDroppable(Set<TableName> dropped, Set<TableName> inJob, TargetState target, Findings findings) {
        List<String> dependents = new ArrayList<>(target.database().dependents(dropped));
        target.foreignKeys().stream()
                .filter(key -> dropped.contains(key.parent()) && !inJob.contains(key.table()))
                .forEach(key -> dependents.add("the foreign key " + key.name() + " of " + key.table()));
        if (!dependents.isEmpty()) {
            findings.fail(
                    CHECK,
                    Advice.REBUILDING + " " + Findings.names(dropped)
                            + ", but these depend on them and are not in the job: " + Findings.names(dependents)
                            + ". Drop those first, or alter the tables yourself.");
        }
    }

    public static List<String> differences(Table source, Table target) {
        List<String> found = new ArrayList<>();
        for (Column column : source.columns()) {
            Column other = target.column(column.name()).orElse(null);
            if (other == null) {
                found.add("it lacks the column " + column.name());
            } else if (!other.type().base().equals(column.type().base())
                    || other.type().maxLength() != column.type().maxLength()) {
                found.add(column.name() + " is " + other.type().declared() + ", not "
                        + column.type().declared());
            } else if (other.nullable() != column.nullable()
                    && !source.primaryKey().contains(column.name())) {
                found.add(column.name() + (other.nullable() ? " allows" : " does not allow") + " NULL");
            } else if ((other.role() == Column.Role.GENERATED) != (column.role() == Column.Role.GENERATED)) {
                found.add(column.name() + " is generated on one side only");
            }
        }
        target.columns().stream()
                .filter(column -> source.column(column.name()).isEmpty())
                .forEach(column -> found.add("the source has no column " + column.name()));
        return found;
    }
}
