package io.maskwright.core.masking;

import io.maskwright.core.schema.ValueKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The kinds of column that several algorithms take. */
final class Accepts {
    static final Set<ValueKind> TEXTS = EnumSet.of(ValueKind.TEXT, ValueKind.DYNAMIC);
    static final Set<ValueKind> TEXTS_AND_NUMBERS = textsAnd(ValueKind.INTEGER, ValueKind.DECIMAL);
    static final Set<ValueKind> TEXTS_AND_DATES = textsAnd(ValueKind.DATE, ValueKind.TIMESTAMP);

    private Accepts() {}

    static Set<ValueKind> textsAnd(ValueKind... others) {
        Set<ValueKind> kinds = EnumSet.copyOf(TEXTS);
        kinds.addAll(List.of(others));
        return kinds;
    }
}
