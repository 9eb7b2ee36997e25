package io.maskwright.core.connector;

import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object of the target that is out of the way during the load, with the statements that remove and restore it.
 * Removing it twice is harmless.
 *
 * @param name unique among the objects of its kind on its table
 */
public record SetAside(
        Kind kind,
        TableName table,
        String name,
        @Nullable ForeignKey foreignKey,
        List<String> remove,
        List<String> restore) {

    /** In the order of removal; they are restored in reverse. */
    public enum Kind {
        /** Triggers, rules and forced row security. */
        TRIGGER,
        FOREIGN_KEY,
        CONSTRAINT,
        INDEX
    }

    public record Id(Kind kind, TableName table, String name) {}

    public Id id() {
        return new Id(kind, table, name);
    }

    /** The tables that must be complete before it is restored. */
    public List<TableName> tables() {
        return foreignKey == null ? List.of(table) : List.of(table, foreignKey.parent());
    }
}
