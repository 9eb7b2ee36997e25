package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The built-in types, each with the expression that reads it exactly and the one that takes it back. */
enum OracleType {
    NUMBER("number.*|float.*", ValueKind.DECIMAL),
    BINARY_FLOAT("binary_float", ValueKind.DECIMAL),
    BINARY_DOUBLE("binary_double", ValueKind.DECIMAL),
    CHAR("char\\(.*", ValueKind.TEXT),
    VARCHAR2("varchar2.*", ValueKind.TEXT),
    NCHAR("nchar\\(.*", ValueKind.TEXT),
    NVARCHAR2("nvarchar2.*", ValueKind.TEXT),
    RAW("raw\\(.*", ValueKind.BINARY),
    // Times travel as the server's text: Java's calendars and zone rules differ from Oracle's.
    DATE("date", ValueKind.TIMESTAMP, "TO_CHAR(%s, 'SYYYY-MM-DD HH24:MI:SS')", "TO_DATE(?, 'SYYYY-MM-DD HH24:MI:SS')"),
    TIMESTAMP(
            "timestamp\\(\\d\\)( with local time zone)?",
            ValueKind.TIMESTAMP,
            "TO_CHAR(%s, 'SYYYY-MM-DD HH24:MI:SS.FF9')",
            "TO_TIMESTAMP(?, 'SYYYY-MM-DD HH24:MI:SS.FF9')"),
    /** The offset gives the instant, even in an hour that occurs twice. The region is put back afterwards. */
    ZONED(
            "timestamp\\(\\d\\) with time zone",
            ValueKind.TIMESTAMP,
            "TO_CHAR(%s, 'SYYYY-MM-DD HH24:MI:SS.FF9TZH:TZM')",
            "TO_TIMESTAMP_TZ(?, 'SYYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM') AT TIME ZONE TRIM(?)"),
    MONTHS("interval year.*", ValueKind.OTHER, "TO_CHAR(%s)", "TO_YMINTERVAL(?)"),
    SECONDS("interval day.*", ValueKind.OTHER, "TO_CHAR(%s)", "TO_DSINTERVAL(?)"),
    BOOLEAN(
            "boolean",
            ValueKind.OTHER,
            "CASE WHEN %1$s = TRUE THEN 'true' WHEN %1$s = FALSE THEN 'false' END",
            "TO_BOOLEAN(?)"),
    CLOB("clob", ValueKind.TEXT),
    NCLOB("nclob", ValueKind.TEXT),
    BLOB("blob", ValueKind.BINARY),
    LONG("long", ValueKind.TEXT),
    LONG_RAW("long raw", ValueKind.BINARY),
    XML("xmltype", ValueKind.DOCUMENT, "XMLSERIALIZE(CONTENT %s AS CLOB)", "XMLPARSE(DOCUMENT TO_CLOB(?))"),
    /** Extended text keeps the dates, floats and bytes that plain JSON would turn into strings and numbers. */
    JSON("json", ValueKind.DOCUMENT, "JSON_SERIALIZE(%s RETURNING CLOB EXTENDED)", "JSON(TO_CLOB(?) EXTENDED)"),
    /** It points at a file or a row of the source, so only a mask that writes NULL lets it through. */
    POINTER("bfile|u?rowid", ValueKind.OTHER, "NULL", "NULL"),
    UNSUPPORTED(".*", ValueKind.OTHER, "NULL", "NULL");

    private static final Map<String, OracleType> BY_SPELLING = new ConcurrentHashMap<>();

    private final String spelling;
    private final ValueKind kind;
    private final String reading;
    private final String placeholder;

    OracleType(String spelling, ValueKind kind) {
        this(spelling, kind, "%s", "?");
    }

    OracleType(String spelling, ValueKind kind, String reading, String placeholder) {
        this.spelling = spelling;
        this.kind = kind;
        this.reading = reading;
        this.placeholder = placeholder;
    }

    static OracleType of(Column column) {
        return of(column.type());
    }

    static OracleType of(ColumnType type) {
        return spelled(type.base());
    }

    /** @param length in characters for text and in bytes for RAW */
    static ColumnType describe(String declared, int length) {
        String base = declared.toLowerCase(Locale.ROOT);
        OracleType type = spelled(base);
        boolean bounded = !type.large() && (type.kind == ValueKind.TEXT || type == RAW);
        return new ColumnType(
                declared,
                base,
                base.matches("number\\(.*,0\\)") ? ValueKind.INTEGER : type.kind,
                bounded ? length : ColumnType.UNLIMITED,
                type == POINTER ? ColumnType.Trait.EXTERNAL : ColumnType.Trait.PLAIN,
                type.national() ? "UTF-16" : null,
                List.of());
    }

    private static OracleType spelled(String base) {
        return BY_SPELLING.computeIfAbsent(
                base,
                unused -> Stream.of(values())
                        .filter(type -> base.matches(type.spelling))
                        .findFirst()
                        .orElse(UNSUPPORTED));
    }

    String reading(Column column) {
        return reading.formatted(Sql.name(column.name()));
    }

    /** With a time's region, which no mask takes. */
    String readingUnmasked(Column column) {
        return reading(column) + (this == ZONED ? " || TO_CHAR(" + Sql.name(column.name()) + ", ' TZR')" : "");
    }

    String placeholder() {
        return placeholder;
    }

    int parameters() {
        return (int) placeholder.chars().filter(character -> character == '?').count();
    }

    boolean lob() {
        return this == CLOB || this == NCLOB || this == BLOB || this == XML || this == JSON;
    }

    boolean isLong() {
        return this == LONG || this == LONG_RAW;
    }

    boolean large() {
        return lob() || isLong();
    }

    boolean padded() {
        return this == CHAR || this == NCHAR;
    }

    boolean national() {
        return this == NCHAR || this == NVARCHAR2 || this == NCLOB;
    }
}
