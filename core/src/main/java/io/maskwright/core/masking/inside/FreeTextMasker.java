package io.maskwright.core.masking.inside;

import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.cipher.Keys;

/** Replaces what is personal in notes, and cuts the result to the column's length. */
public final class FreeTextMasker extends TextMasker {
    private final TextSearch search;

    public FreeTextMasker(MaskingKey key, Keys keys, Shape shape, String locale, Spare spare) {
        super(shape.maxLength());
        search = new TextSearch(key, keys, shape, locale, spare);
    }

    @Override
    protected String mask(String text, RowContext rows, int index) {
        return mask(text, KnownValues.of(rows, index));
    }

    String mask(String text, KnownValues known) {
        return cutToSurelyFit(search.mask(text, known), text);
    }
}
