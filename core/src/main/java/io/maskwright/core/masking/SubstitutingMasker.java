package io.maskwright.core.masking;

import io.maskwright.core.masking.substitute.Substitution;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.TextBuffer;
import io.maskwright.core.masking.text.Utf8;

/** Applies a substitution to a batch. NULL and blank values stay, and trailing spaces do not affect a result. */
final class SubstitutingMasker implements Masker {
    /** Room for each value to grow, so that a batch is seldom copied. */
    private static final int GROWTH = 8;

    private final Substitution substitution;
    private final int maxLength;
    private final boolean keepsPadding;
    private final String reason;
    private final TextBuffer buffer = new TextBuffer();

    private SubstitutingMasker(Substitution substitution, int maxLength, boolean keepsPadding, String reason) {
        this.substitution = substitution;
        this.maxLength = maxLength;
        this.keepsPadding = keepsPadding;
        this.reason = reason;
    }

    /** For a substitution that accepts any text. Trailing spaces are dropped. */
    static Masker lookup(Substitution substitution, int maxLength) {
        return lookup(substitution, maxLength, "is not text");
    }

    /** For one that refuses some text, for the reason given. */
    static Masker lookup(Substitution substitution, int maxLength, String reason) {
        return new SubstitutingMasker(substitution, maxLength, false, reason);
    }

    /** Trailing spaces are put back as far as they fit, so that values that differ only in them still differ. */
    static Masker distinct(Substitution substitution, int maxLength, String reason) {
        return new SubstitutingMasker(substitution, maxLength, true, reason);
    }

    @Override
    public Values mask(Values input) {
        Values output = new Values(input.count(), input.totalBytes() + GROWTH * input.count());
        for (int i = 0; i < input.count(); i++) {
            if (input.isNull(i)) {
                output.addNull();
            } else {
                substitute(input, i, output);
            }
        }
        return output;
    }

    private void substitute(Values input, int index, Values output) {
        byte[] bytes = input.bytes();
        int start = input.start(index);
        int end = start + input.length(index);
        if (Ascii.isBlank(bytes, start, end)) {
            output.add(bytes, start, Math.min(end - start, maxLength));
            return;
        }
        int unpaddedEnd = Ascii.unpaddedEnd(bytes, start, end);
        buffer.truncate(0);
        if (!write(bytes, start, unpaddedEnd, index)) {
            throw new NonConformantValue(index, reason);
        }
        if (keepsPadding && unpaddedEnd < end) {
            int room = Math.max(0, maxLength - Utf8.codePoints(buffer.bytes(), 0, buffer.length()));
            buffer.append(bytes, unpaddedEnd, unpaddedEnd + Math.min(end - unpaddedEnd, room));
        }
        output.add(buffer.bytes(), 0, buffer.length());
    }

    private boolean write(byte[] bytes, int start, int end, int index) {
        try {
            return substitution.write(bytes, start, end, buffer);
        } catch (NonConformantValue withItsOwnReason) {
            throw new NonConformantValue(index, String.valueOf(withItsOwnReason.getMessage()));
        }
    }
}
