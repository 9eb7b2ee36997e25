package io.maskwright.core.masking;

import io.maskwright.core.masking.cipher.Derangement;
import io.maskwright.core.masking.cipher.Keys;
import io.maskwright.core.masking.format.Rewrite;
import io.maskwright.core.masking.text.Ascii;
import java.util.function.Function;

/**
 * Masks a copy of a batch in place, with many values to each run of the cipher. NULL and blank values stay, and so do
 * trailing spaces, which do not affect a result.
 */
final class RewritingMasker implements Masker {
    private final Derangement derangement;
    private final Function<Derangement, Rewrite> factory;
    private final String reason;
    /** Made when first needed. Those before {@link #active} hold a value. */
    private final Rewrite[] rewrites = new Rewrite[Derangement.CAPACITY / Rewrite.MAX_SUBMISSIONS];

    private int active;

    RewritingMasker(Keys keys, Function<Derangement, Rewrite> factory, String reason) {
        derangement = new Derangement(keys);
        this.factory = factory;
        this.reason = reason;
    }

    @Override
    public Values mask(Values input) {
        Values output = input.copy();
        active = 0;
        int next = 0;
        while (next < output.count() || active > 0) {
            next = read(output, next);
            submit();
            derangement.run();
            write();
        }
        return output;
    }

    /** Gives each idle rewrite a value, and returns the index of the first value left. */
    private int read(Values values, int first) {
        byte[] bytes = values.bytes();
        int index = first;
        for (; index < values.count() && active < rewrites.length; index++) {
            int start = values.start(index);
            int end = Ascii.unpaddedEnd(bytes, start, start + values.length(index));
            if (!Ascii.isBlank(bytes, start, end)) {
                if (rewrites[active] == null) {
                    rewrites[active] = factory.apply(derangement);
                }
                if (!rewrites[active++].read(bytes, start, end)) {
                    throw new NonConformantValue(index, reason);
                }
            }
        }
        return index;
    }

    private void submit() {
        for (int i = 0; i < active; i++) {
            rewrites[i].submit();
        }
    }

    /** Rewrites that must walk on move to the front, and join the next run. */
    private void write() {
        int unfinished = 0;
        for (int i = 0; i < active; i++) {
            Rewrite rewrite = rewrites[i];
            if (!rewrite.write()) {
                rewrites[i] = rewrites[unfinished];
                rewrites[unfinished++] = rewrite;
            }
        }
        active = unfinished;
    }
}
