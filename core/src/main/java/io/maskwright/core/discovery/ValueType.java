package io.maskwright.core.discovery;

import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/** What a column holds. Its values have the last word, since text columns hold numbers and dates too. */
enum ValueType {
    TEXT,
    NUMBER,
    DATE,
    UUID,
    BINARY,
    /** JSON or XML. */
    DOCUMENT,
    /** Arrays, enums and the like. */
    OTHER,
    /** Flags, times of day and intervals, which are never personal. */
    FLAG;

    private static final Pattern NUMBERS = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern DATES = Pattern.compile("\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:.*)?");
    private static final Pattern UUIDS = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern DOCUMENTS =
            Pattern.compile("(?s)(\\{\\s*[\"}]|\\[\\s*[\"{\\[\\]]|<[?!\\p{L}][^@>]*>).*");
    private static final Pattern FLAGS = Pattern.compile("(?i)[01ynjst]|true|false|yes|no|ja|nein|oui|non|si");

    static ValueType of(Column column, ColumnValues values) {
        ColumnType type = column.type().ofValues();
        if (values.binary()) {
            return BINARY;
        }
        return switch (type.kind()) {
            case DATE, TIMESTAMP -> DATE;
            case UUID -> UUID;
            case BINARY -> BINARY;
            case DOCUMENT -> DOCUMENT;
            case IP_ADDRESS, MAC_ADDRESS -> TEXT;
            case OTHER -> type.base().matches("boolean|bit\\(1\\)|(time|interval)\\b.*") ? FLAG : OTHER;
            case TEXT, INTEGER, DECIMAL, DYNAMIC -> values.isEmpty() ? declared(type) : seen(values, declared(type));
        };
    }

    /** Whether values of this type could hold text in some other form. */
    boolean wrapsText() {
        return this == BINARY || this == DOCUMENT || this == OTHER;
    }

    private static ValueType seen(ColumnValues values, ValueType declared) {
        if (values.allMatch(FLAGS)) {
            // One placeholder in every row says nothing of what a text column is for.
            return values.count() == 1 && declared == TEXT && values.allMatch(NUMBERS) ? NUMBER : FLAG;
        }
        if (values.allMatch(NUMBERS)) {
            return declared == DATE ? DATE : NUMBER;
        }
        if (values.allMatch(DATES)) {
            return DATE;
        }
        if (values.allMatch(UUIDS)) {
            return UUID;
        }
        return values.allMatch(DOCUMENTS) ? DOCUMENT : TEXT;
    }

    private static ValueType declared(ColumnType type) {
        if (type.kind() != ValueKind.DYNAMIC) {
            return type.kind() == ValueKind.TEXT ? TEXT : NUMBER;
        }
        String name = type.declared().toUpperCase(Locale.ROOT);
        if (name.contains("DATE") || name.contains("TIME")) {
            return DATE;
        }
        if (name.contains("BOOL") || name.equals("BIT")) {
            return FLAG;
        }
        if (name.contains("BLOB") || name.contains("BINARY")) {
            return BINARY;
        }
        return name.matches(".*(NUM|DEC|REAL|FLOA|DOUB|MONEY).*") ? NUMBER : TEXT;
    }
}
