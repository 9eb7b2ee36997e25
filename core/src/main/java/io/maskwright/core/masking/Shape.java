package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;

/**
 * What a masked value must fit. Columns joined by keys share the narrowest length and character set among them.
 *
 * @param maxLength in code points, or {@link #UNLIMITED}; algorithms that keep a value's length ignore it
 * @param charset the Java name of the character set in which the value will be stored
 */
public record Shape(ValueKind kind, int maxLength, String charset) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public static Shape of(ValueKind kind) {
        return new Shape(kind, UNLIMITED, "UTF-8");
    }
}
