package io.maskwright.core.masking;

import org.jspecify.annotations.Nullable;

/**
 * What a column's rule says besides its algorithm and parameters.
 *
 * @param role the part that the column plays in an algorithm that masks several, a job's {@code algorithm_field_name}
 * @param group joins the columns of one table that are masked together, a job's {@code algorithm_group_no}
 */
public record MaskOptions(
        OnNonConformant onNonConformant,
        @Nullable String role,
        @Nullable Integer group) {
    public static final MaskOptions NONE = new MaskOptions(OnNonConformant.FAIL, null, null);
    public static final int MOST_GROUPS = 1_000_000;

    public MaskOptions with(OnNonConformant choice) {
        return new MaskOptions(choice, role, group);
    }
}
