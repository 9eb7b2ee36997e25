package io.maskwright.core.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join that the database does not declare. Its columns share one mask, as those of a foreign key do. */
public record Relationship(End from, End to) {
    public record End(@Nullable String schemaName, String tableName, List<String> fieldNames) {}
}
