package io.maskwright.core.schema;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column's type.
 *
 * @param declared as the schema spells it
 * @param base what the values are stored as: the type behind a domain, or SQLite's affinity
 * @param maxLength in characters, or {@link #UNLIMITED}
 * @param charset the Java name of its character set, where that is not simply the database's
 * @param labels the values of an enum
 * @param element the type of an array's elements; null for any other type
 */
public record ColumnType(
        String declared,
        String base,
        ValueKind kind,
        int maxLength,
        Trait trait,
        @Nullable String charset,
        List<String> labels,
        @Nullable ColumnType element) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public ColumnType(String declared, String base, ValueKind kind, int maxLength, Trait trait) {
        this(declared, base, kind, maxLength, trait, null, List.of());
    }

    public ColumnType(
            String declared,
            String base,
            ValueKind kind,
            int maxLength,
            Trait trait,
            @Nullable String charset,
            List<String> labels) {
        this(declared, base, kind, maxLength, trait, charset, labels, null);
    }

    public ColumnType arrayOf(ColumnType elements) {
        return new ColumnType(declared, base, kind, maxLength, trait, charset, labels, elements);
    }

    /** The type of what an algorithm masks: of an array, its elements. */
    public ColumnType ofValues() {
        return requireNonNullElse(element, this);
    }

    public enum Trait {
        PLAIN,
        /** Its values are listed in the schema itself. */
        ENUM,
        /** Its binary form means something else in another database, so it travels as text. */
        TEXT_ONLY,
        /** It travels as the database's own bytes, as a bit field or a shape does. */
        RAW,
        /** It points at data outside the table, which a copy would leave behind. */
        EXTERNAL
    }
}
