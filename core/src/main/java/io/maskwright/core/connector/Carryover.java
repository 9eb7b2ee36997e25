package io.maskwright.core.connector;

import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the target needs from the source besides rows.
 *
 * @param populatedViews materialized views that hold rows
 */
public record Carryover(List<Counter> counters, List<TableName> populatedViews, List<Orphans> orphans) {

    /**
     * The position of a sequence.
     *
     * @param owner the source column that it feeds, if it belongs to one
     * @param used whether the value has been handed out already
     */
    public record Counter(TableName name, @Nullable ColumnName owner, long value, boolean used) {}

    /** References to missing rows that the source already has under one of the target's keys, where keys are not enforced. */
    public record Orphans(ForeignKey key, long count) {}
}
