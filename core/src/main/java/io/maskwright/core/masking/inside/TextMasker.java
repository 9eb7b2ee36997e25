package io.maskwright.core.masking.inside;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.masking.NonConformantValue;
import io.maskwright.core.masking.RowContext;
import io.maskwright.core.masking.RowMasker;
import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.masking.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** A masker that reads each value as a whole text. NULL and blank values stay, and so do trailing spaces. */
public abstract class TextMasker implements RowMasker {
    private final int maxLength;

    protected TextMasker(int maxLength) {
        this.maxLength = maxLength;
    }

    /** The text has no trailing space. Throws a {@link NonConformantValue} of any index if it does not conform. */
    protected abstract String mask(String text, RowContext rows, int index);

    protected final boolean fits(String text) {
        return text.length() <= maxLength || text.codePointCount(0, text.length()) <= maxLength;
    }

    /** Some lengths count bytes, as that of a TINYTEXT does. Only as many as the source had are sure to fit those. */
    protected final boolean surelyFits(String text, String source) {
        return fits(text) && (text.length() <= maxLength / 3 || bytes(text) <= Math.max(maxLength, bytes(source)));
    }

    protected final String cutToSurelyFit(String text, String source) {
        String cut = cut(text);
        if (surelyFits(cut, source)) {
            return cut;
        }
        CharBuffer read = CharBuffer.wrap(cut);
        UTF_8.newEncoder().encode(read, ByteBuffer.allocate(Math.max(maxLength, bytes(source))), true);
        return cut.substring(0, read.position()).stripTrailing();
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }

    protected final String cut(String text) {
        return fits(text)
                ? text
                : text.substring(0, text.offsetByCodePoints(0, maxLength)).stripTrailing();
    }

    @Override
    public final Values mask(Values input, RowContext rows) {
        Values output = new Values(input.count(), input.totalBytes() + input.totalBytes() / 8);
        byte[] bytes = input.bytes();
        for (int i = 0; i < input.count(); i++) {
            int start = input.start(i);
            int end = start + input.length(i);
            if (input.isNull(i)) {
                output.addNull();
            } else if (Ascii.isBlank(bytes, start, end)) {
                output.add(bytes, start, Math.min(end - start, maxLength));
            } else if (!Utf8.isValid(bytes, start, end)) {
                throw new NonConformantValue(i, "is not valid UTF-8 text");
            } else {
                int unpadded = Ascii.unpaddedEnd(bytes, start, end);
                output.add(padded(masked(new String(bytes, start, unpadded - start, UTF_8), rows, i), end - unpadded));
            }
        }
        return output;
    }

    private String masked(String text, RowContext rows, int index) {
        try {
            return mask(text, rows, index);
        } catch (NonConformantValue value) {
            throw new NonConformantValue(index, String.valueOf(value.getMessage()));
        }
    }

    private String padded(String text, int spaces) {
        return spaces == 0
                ? text
                : text + " ".repeat(Math.max(0, Math.min(spaces, maxLength - text.codePointCount(0, text.length()))));
    }
}
