package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.List;

/**
 * What a masked value must fit. Columns joined by keys share the narrowest length and character set among them.
 *
 * @param maxLength in code points, or {@link #UNLIMITED}; algorithms that keep a value's length ignore it
 * @param charset the Java name of the character set in which the value will be stored
 * @param labels all that the column may hold, if an enum or a CHECK lists it; otherwise empty
 */
public record Shape(ValueKind kind, int maxLength, String charset, List<String> labels) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public Shape(ValueKind kind, int maxLength, String charset) {
        this(kind, maxLength, charset, List.of());
    }

    public static Shape of(ValueKind kind) {
        return new Shape(kind, UNLIMITED, "UTF-8");
    }
}
