package io.maskwright.core.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule that a table's rows must satisfy.
 *
 * @param columns every column that the rule reads
 * @param terms the columns or expressions of a unique key, in the database's own SQL
 * @param condition what a check or a partition demands, or which rows a unique key covers
 */
public record Constraint(
        Type type,
        String name,
        List<String> columns,
        List<String> terms,
        @Nullable String condition) {
    public enum Type {
        PRIMARY_KEY,
        UNIQUE,
        CHECK,
        PARTITION_BOUNDS
    }

    /** Whether it is a unique key of whole columns over all rows, with no expression and no condition. */
    public boolean plainKey() {
        return unique() && condition == null && terms.stream().noneMatch(term -> term.contains("("));
    }

    public boolean unique() {
        return type == Type.PRIMARY_KEY || type == Type.UNIQUE;
    }
}
