package io.maskwright.core.job;

import org.jspecify.annotations.Nullable;

/** The rows of one table that a subset starts from. */
public record SubsetStart(@Nullable String schemaName, String tableName) {
    static SubsetStart read(Fields in) {
        in.problem("table_name", "is not available in this version of Maskwright. Remove the subset.");
        return new SubsetStart(in.text("schema_name"), in.requiredText("table_name"));
    }

    JsonObject write() {
        return new JsonObject().text("schema_name", schemaName).text("table_name", tableName);
    }
}
