package io.maskwright.core.masking;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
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

    /** Those that are not the default, as a job spells them: "on_non_conformant=null". */
    public List<String> settings() {
        return Stream.of(
                        onNonConformant == OnNonConformant.FAIL
                                ? null
                                : "on_non_conformant=" + onNonConformant.name().toLowerCase(Locale.ROOT),
                        role == null ? null : "algorithm_field_name=" + role,
                        group == null ? null : "algorithm_group_no=" + group)
                .filter(Objects::nonNull)
                .toList();
    }
}
