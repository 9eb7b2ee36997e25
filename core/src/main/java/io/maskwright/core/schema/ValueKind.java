package io.maskwright.core.schema;

/** What a column holds, as far as masking cares. Each kind reaches an algorithm as UTF-8 text of the form given. */
public enum ValueKind {
    /** Any text; the padding of a CHAR column is already removed. */
    TEXT,
    /** {@code -123}: no plus sign and no leading zero. */
    INTEGER,
    /** {@code -123.45}: no exponent and no trailing zero, so a whole number reads as an integer. Also {@code NaN}. */
    DECIMAL,
    /** {@code 2024-02-29}, {@code infinity} or {@code -infinity}. */
    DATE,
    /** A date, then a space and a time with an optional fraction and offset; or either infinity. */
    TIMESTAMP,
    /** Lower-case hex digits in groups of 8-4-4-4-12. */
    UUID,
    /** Each value has its own type, as in SQLite: text, or a number in the form of {@link #DECIMAL}. */
    DYNAMIC,
    /** An IPv4 or IPv6 address, with an optional prefix length. */
    IP_ADDRESS,
    /** Pairs of hex digits, with colons between them. */
    MAC_ADDRESS,
    /** JSON or XML. */
    DOCUMENT,
    /** Bytes, which reach an algorithm as they are and not as text. */
    BINARY,
    /** Carried exactly but never decoded: only a mask that reads no value applies. */
    OTHER
}
