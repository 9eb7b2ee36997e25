package io.maskwright.core.rows;

import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.schema.ColumnName;
import org.jspecify.annotations.Nullable;

/**
 * The mask of one column.
 *
 * @param follows the column whose rule this one shares through a key or inheritance; null if the rule is its own
 */
public record ColumnMask(
        String column, Mask mask, Shape shape, @Nullable ColumnName follows) {}
