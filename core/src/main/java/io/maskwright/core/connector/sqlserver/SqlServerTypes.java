package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types that travel exactly, and how they are spelled. */
final class SqlServerTypes {
    static final String UNICODE = "UTF-16";
    static final String CARRIED =
            "'bit', 'tinyint', 'smallint', 'int', 'bigint', 'decimal', 'numeric', 'money', 'smallmoney', 'float', 'real',"
                    + " 'date', 'time', 'smalldatetime', 'datetime', 'datetime2', 'datetimeoffset', 'char', 'varchar', 'text', 'nchar', 'nvarchar',"
                    + " 'ntext', 'xml', 'binary', 'varbinary', 'image', 'timestamp', 'uniqueidentifier', 'geometry', 'geography', 'hierarchyid'";

    private static final String COLLATE = " COLLATE ";
    private static final List<String> INTEGERS = List.of("tinyint", "smallint", "int", "bigint");
    private static final Set<String> RAW = Set.of("geometry", "geography", "hierarchyid", "timestamp");
    private static final Map<Integer, String> MULTI_BYTE =
            Map.of(932, "windows-31j", 936, "GBK", 949, "x-windows-949", 950, "x-windows-950", 65001, "UTF-8");

    private SqlServerTypes() {}

    /** @param bytes as sys.columns has it, where -1 stands for max */
    static ColumnType of(String name, int bytes, int precision, int scale, @Nullable String collation, int codePage) {
        boolean national = Set.of("nchar", "nvarchar", "ntext", "xml").contains(name);
        boolean sized = name.matches("n?(var)?char|(var)?binary");
        int length = !sized || bytes < 0 ? ColumnType.UNLIMITED : national ? bytes / 2 : bytes;
        String base = name
                + switch (name) {
                    case "decimal", "numeric" -> "(" + precision + "," + scale + ")";
                    case "time", "datetime2", "datetimeoffset" -> "(" + scale + ")";
                    default -> sized ? "(" + (bytes < 0 ? "max" : String.valueOf(length)) + ")" : "";
                };
        return new ColumnType(
                base + (collation == null ? "" : COLLATE + collation),
                base,
                kind(name),
                length,
                RAW.contains(name) ? ColumnType.Trait.RAW : ColumnType.Trait.PLAIN,
                national ? UNICODE : collation == null ? null : charset(codePage),
                List.of());
    }

    static String charset(int codePage) {
        return switch (codePage) {
            case 0 -> UNICODE;
            case 437, 850 -> "IBM" + codePage;
            case 874 -> "x-windows-874";
            default -> MULTI_BYTE.getOrDefault(codePage, "windows-" + codePage);
        };
    }

    /** Without its length, precision and collation. */
    static String name(ColumnType type) {
        int end = type.base().indexOf('(');
        return end < 0 ? type.base() : type.base().substring(0, end);
    }

    /** The COLLATE clause with its leading space, or nothing. */
    static String collation(ColumnType type) {
        return type.declared().substring(type.base().length());
    }

    static boolean text(ColumnType type) {
        return type.kind() == ValueKind.TEXT || type.kind() == ValueKind.DOCUMENT;
    }

    static boolean bytes(ColumnType type) {
        return type.kind() == ValueKind.BINARY || type.trait() == ColumnType.Trait.RAW;
    }

    static boolean multiByte(ColumnType type) {
        return MULTI_BYTE.containsValue(String.valueOf(type.charset()));
    }

    /** Whether the server can sort and compare its values. */
    static boolean comparable(ColumnType type) {
        return !name(type).matches("n?text|image|xml|geometry|geography");
    }

    static boolean carries(ColumnType from, ColumnType to, boolean masked) {
        if (from.kind() == ValueKind.TEXT && to.kind() == ValueKind.TEXT) {
            boolean sameCharset = Objects.equals(from.charset(), to.charset());
            boolean padded = name(to).matches("n?char") && !to.base().equals(from.base());
            return masked
                    || (!padded && to.maxLength() >= from.maxLength() && (sameCharset || UNICODE.equals(to.charset())));
        }
        return from.base().equals(to.base())
                || (from.kind() == ValueKind.INTEGER && INTEGERS.indexOf(to.base()) >= INTEGERS.indexOf(from.base()))
                || (from.kind() == ValueKind.BINARY
                        && name(to).equals("varbinary")
                        && to.maxLength() >= from.maxLength());
    }

    private static ValueKind kind(String name) {
        return switch (name) {
            case "char", "varchar", "text", "nchar", "nvarchar", "ntext" -> ValueKind.TEXT;
            case "tinyint", "smallint", "int", "bigint" -> ValueKind.INTEGER;
            case "decimal", "numeric", "money", "smallmoney", "float", "real" -> ValueKind.DECIMAL;
            case "date" -> ValueKind.DATE;
            case "smalldatetime", "datetime", "datetime2", "datetimeoffset" -> ValueKind.TIMESTAMP;
            case "uniqueidentifier" -> ValueKind.UUID;
            case "xml" -> ValueKind.DOCUMENT;
            case "binary", "varbinary", "image" -> ValueKind.BINARY;
            default -> ValueKind.OTHER;
        };
    }
}
