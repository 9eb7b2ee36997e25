package io.maskwright.core.subset;

import io.maskwright.core.plumbing.Digest;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job's subset resolved against the source, as plain data. It says how rows are chosen and holds none of their keys.
 *
 * @param links the references between tables whose rows are copied, in a fixed order
 */
public record SubsetPlan(List<Start> starts, List<ForeignKey> links) {
    /**
     * The starting rows of one table.
     *
     * @param called the table that the job names, from which this one may inherit
     * @param key the columns by which a percentage picks
     */
    public record Start(
            TableName table,
            TableName called,
            @Nullable String where,
            @Nullable Double percent,
            List<String> key) {}

    public Reach reach() {
        return new Reach(starts.stream().map(Start::table).toList(), links);
    }

    String digest() {
        return Digest.of(toString());
    }
}
