package io.maskwright.core.inventory;

import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.MaskwrightException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares masks as jobs spell them: with synonyms, without their defaults, and perhaps mistyped. */
final class Masks {
    private Masks() {}

    static Mask of(TableEntry.ColumnRule rule) {
        return new Mask(rule.algorithmName(), rule.parameters(), rule.dateFormat(), rule.options());
    }

    /** Whether both mask alike, whatever their date formats. Null stands for no mask. */
    static boolean alike(@Nullable Mask one, @Nullable Mask other) {
        return Objects.equals(one, other)
                || (one != null && other != null && meaning(one).equals(meaning(other)));
    }

    private static Mask meaning(Mask mask) {
        try {
            return Algorithms.resolve(mask.algorithm(), mask.parameters(), null).with(mask.options());
        } catch (MaskwrightException mistyped) {
            // The pre-checks report it. Until then it must be possible to open the inventory and correct it.
            return mask;
        }
    }
}
