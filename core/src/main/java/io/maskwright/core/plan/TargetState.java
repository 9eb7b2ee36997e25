package io.maskwright.core.plan;

import io.maskwright.core.connector.Target;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A target as the pre-checks found it.
 *
 * @param holdingRows its tables that are not empty
 */
public record TargetState(Target database, Catalog catalog, Set<TableName> holdingRows, Unfinished unfinished) {
    public static TargetState read(Target database, Catalog catalog, Unfinished unfinished) {
        return new TargetState(
                database,
                catalog,
                database.holdingRows(List.copyOf(catalog.tables().values())),
                unfinished);
    }

    /** Its foreign keys, with those that are set aside. */
    public List<ForeignKey> foreignKeys() {
        return Stream.concat(catalog.foreignKeys().stream(), unfinished.foreignKeys().stream())
                .distinct()
                .toList();
    }

    /** Whether a table holds rows that no unfinished execution wrote. */
    public boolean holdsOthersRows(TableName table) {
        return holdingRows.contains(table) && !unfinished.emptied().contains(table);
    }

    /** Whether emptying a table would destroy rows that nobody has agreed to lose. */
    public boolean needsReplace(TableName table) {
        return holdingRows.contains(table) && !unfinished.claimed().contains(table);
    }

    /** The target as it will be once some tables are dropped. */
    TargetState without(Set<TableName> dropped) {
        Map<TableName, Table> tables = new TreeMap<>(catalog.tables());
        tables.keySet().removeAll(dropped);
        return new TargetState(database, catalog.with(tables, catalog.stores()), holdingRows, unfinished);
    }
}
