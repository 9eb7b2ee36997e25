package io.maskwright.core.inventory;

import io.maskwright.core.job.Decision;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.schema.ColumnName;
import org.jspecify.annotations.Nullable;

/**
 * What a person wants for one column.
 *
 * @param mask ignored for a column that is copied in clear
 * @param reason ignored for a column that is masked
 * @param domain null leaves the column's own
 */
public record Choice(
        ColumnName column,
        Decision decision,
        @Nullable Mask mask,
        @Nullable String reason,
        @Nullable String domain) {}
