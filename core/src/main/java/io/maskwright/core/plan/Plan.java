package io.maskwright.core.plan;

import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.subset.SubsetPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job resolved against both databases: plain data that can be stored and needs no connection to be understood.
 *
 * @param sameDatabase whether source and target are one database, as the servers themselves report
 * @param subset null if every row is copied
 */
public record Plan(
        boolean inPlace,
        boolean sameDatabase,
        List<TablePlan> tables,
        Structure structure,
        List<TableName> skipped,
        @Nullable SubsetPlan subset) {
    Plan with(List<TablePlan> otherTables) {
        return new Plan(inPlace, sameDatabase, otherTables, structure, skipped, subset);
    }

    public List<TableCopy> copies() {
        return tables.stream().map(TablePlan::copy).toList();
    }

    /** The copies whose rows are read. */
    public List<TableCopy> copiesWithRows() {
        return tables.stream()
                .filter(table -> !table.leftEmpty())
                .map(TablePlan::copy)
                .toList();
    }

    public List<TableName> targets() {
        return tables.stream().map(TablePlan::target).toList();
    }

    public long bytes() {
        return tables.stream()
                .mapToLong(table -> table.size().bytesWithIndexes())
                .sum();
    }
}
