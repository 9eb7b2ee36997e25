package io.maskwright.core.review;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.TableEntry;
import io.maskwright.core.schema.TableName;

/** Tables as a job names them, which may be without their schema. */
final class TableNames {
    private TableNames() {}

    static TableName of(TableEntry entry) {
        return new TableName(
                requireNonNullElse(entry.source().schemaName(), ""),
                entry.source().tableName());
    }

    static boolean mayMean(TableName written, TableName actual) {
        return written.name().equals(actual.name())
                && (written.schema().isEmpty()
                        || actual.schema().isEmpty()
                        || written.schema().equals(actual.schema()));
    }
}
