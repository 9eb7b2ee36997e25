package io.maskwright.core.job;

import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join that the database does not declare. Its columns share one mask, as those of a foreign key do. */
public record Relationship(End from, End to) {
    public record End(@Nullable String schemaName, String tableName, List<String> fieldNames) {}

    public ForeignKey asKey(Catalog catalog) {
        return new ForeignKey(
                "",
                catalog.name(from.schemaName(), from.tableName()),
                from.fieldNames(),
                catalog.name(to.schemaName(), to.tableName()),
                to.fieldNames());
    }
}
