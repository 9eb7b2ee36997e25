package io.maskwright.core.discovery;

import io.maskwright.core.job.Relationship;
import io.maskwright.core.schema.TableName;
import java.util.List;

/**
 * What discovery found in a set of tables.
 *
 * @param columns one for each column that is copied, in the order of the tables and their columns
 * @param relationships joins that the database does not declare, found from names and overlapping values
 * @param unreadable tables whose values could not be sampled; their columns are judged by structure alone
 */
public record Profile(List<ColumnProfile> columns, List<Relationship> relationships, List<Unreadable> unreadable) {
    public record Unreadable(TableName table, String reason) {}
}
