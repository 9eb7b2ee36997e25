package io.maskwright.core.schema;

/**
 * A column's type.
 *
 * @param declared as the schema spells it
 * @param base what the values are stored as: the type behind a domain, or SQLite's affinity
 * @param maxLength in characters, or {@link #UNLIMITED}
 */
public record ColumnType(String declared, String base, ValueKind kind, int maxLength, Trait trait) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    public enum Trait {
        PLAIN,
        /** Its values are listed in the schema itself. */
        ENUM,
        /** Its binary form means something else in another database, so it travels as text. */
        TEXT_ONLY,
        /** It points at data outside the table, which a copy would leave behind. */
        EXTERNAL
    }
}
