package io.maskwright.core.masking.inside;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.Masker;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.RowMasker;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Values;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Masks values one at a time, as they are met inside others. */
public record OneValue(Masker masker) {
    public static OneValue of(String algorithm, Map<String, String> parameters, MaskingKey key, Shape shape) {
        return of(Algorithms.resolve(algorithm, parameters, null), key, shape);
    }

    public static OneValue of(Mask mask, MaskingKey key, Shape shape) {
        return new OneValue(Algorithms.of(mask).masker(key, mask, shape));
    }

    /** Throws a {@link NonConformantValue} if the algorithm does not take the text. */
    public String mask(String text) {
        return requireNonNullElse(mask(text, RowContext.NONE), "");
    }

    /** As {@link #mask(String)}, for a context of one row. Null stands for NULL. */
    public @Nullable String mask(String text, RowContext row) {
        Values input = new Values(1, text.length());
        input.add(text);
        Values masked = RowMasker.mask(masker, input, row);
        return masked.isNull(0) ? null : masked.text(0);
    }
}
