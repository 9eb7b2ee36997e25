package io.maskwright.core.discovery;

import io.maskwright.core.job.TableEntry;
import io.maskwright.core.schema.ColumnName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What discovery concluded about one column. It holds no sampled value.
 *
 * @param domain null where nothing was found
 * @param confidence from 0 to 1
 * @param evidence sentences for a person, such as "96% of 1,000 values pass the Luhn check"
 * @param proposal a rule that fits the column, its sampled values and the columns joined to it; null where nothing
 *     was found, and where no algorithm can mask the column
 */
public record ColumnProfile(
        ColumnName column,
        Verdict verdict,
        @Nullable String domain,
        double confidence,
        List<String> evidence,
        TableEntry.@Nullable ColumnRule proposal) {

    public enum Verdict {
        SENSITIVE,
        /** There is some evidence, and a person should decide. */
        DOUBTFUL,
        /** No evidence was found, which is not the same as safe. */
        NOTHING_FOUND
    }
}
