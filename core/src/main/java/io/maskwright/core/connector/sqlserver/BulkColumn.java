package io.maskwright.core.connector.sqlserver;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.sql.Types;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How one column is declared to bulk copy, and how its fields become the values that the driver writes unchanged. */
final class BulkColumn {
    /** The driver's own check of a number's length is wrong for some, so the server's is left to decide. */
    private static final int MOST_DIGITS = 38;

    private static final int SPELLED_LENGTH = 50;
    private static final int MONEY_SCALE = 4;
    private static final int HIERARCHY_BYTES = 892;

    private final Column column;
    private final String typeName;
    private final int jdbcType;
    private final int scale;
    private final @Nullable CharsetEncoder codePage;

    /** @param foreignText whether its text may hold characters that did not come from the same code page */
    BulkColumn(Column column, boolean foreignText) {
        ColumnType type = column.type();
        this.column = column;
        this.typeName = SqlServerTypes.name(type);
        this.jdbcType = jdbcType(type);
        this.scale = jdbcType == Types.DECIMAL ? Integer.parseInt(type.base().replaceAll(".*,|\\)", "")) : 0;
        String charset = type.charset();
        this.codePage = foreignText && charset != null && !charset.startsWith("UTF-")
                ? Charset.forName(charset).newEncoder()
                : null;
    }

    String name() {
        return column.name();
    }

    int jdbcType() {
        return jdbcType;
    }

    int precision() {
        return switch (jdbcType) {
            case Types.NVARCHAR, Types.VARBINARY ->
                typeName.equals("hierarchyid") ? HIERARCHY_BYTES : column.type().maxLength();
            case Types.VARCHAR -> SPELLED_LENGTH;
            case Types.DECIMAL -> MOST_DIGITS;
            default -> 0;
        };
    }

    int scale() {
        return scale;
    }

    Object value(byte[] row, int start, int length) {
        if (jdbcType == Types.VARBINARY) {
            require(length <= precision(), "is too long");
            return Arrays.copyOfRange(row, start, start + length);
        }
        String text = new String(row, start, length, UTF_8);
        try {
            return switch (jdbcType) {
                case Types.BIGINT -> Long.valueOf(text);
                case Types.DECIMAL -> new BigDecimal(text).setScale(scale);
                case Types.DOUBLE -> finite(Double.valueOf(text));
                case Types.REAL -> finite(Float.valueOf(text));
                case Types.BIT -> bit(text);
                default ->
                    checked(
                            typeName.endsWith("money")
                                    ? new BigDecimal(text).setScale(MONEY_SCALE).toPlainString()
                                    : text);
            };
        } catch (NumberFormatException | ArithmeticException unfit) {
            throw rejected("is no number that fits without rounding");
        }
    }

    /** Text goes as Unicode, for the server to encode. Dates, money and GUIDs go as it spelled them, past the driver's conversions. */
    private static int jdbcType(ColumnType type) {
        return switch (SqlServerTypes.name(type)) {
            case "tinyint", "smallint", "int", "bigint" -> Types.BIGINT;
            case "decimal", "numeric" -> Types.DECIMAL;
            case "float" -> Types.DOUBLE;
            case "real" -> Types.REAL;
            case "bit" -> Types.BIT;
            default ->
                SqlServerTypes.bytes(type)
                        ? Types.VARBINARY
                        : SqlServerTypes.text(type) ? Types.NVARCHAR : Types.VARCHAR;
        };
    }

    /** The server would turn a character outside the code page into a question mark, and round a smalldatetime. */
    private String checked(String text) {
        require(text.length() <= precision(), "is too long");
        require(codePage == null || codePage.canEncode(text), "has a character that is not in the column's code page");
        require(!typeName.equals("smalldatetime") || !text.matches(".*:\\d\\d:(?!00).*"), "has seconds");
        return text;
    }

    private Object finite(Number number) {
        require(Double.isFinite(number.doubleValue()), "is not a finite number");
        return number;
    }

    private Boolean bit(String text) {
        boolean set = text.equals("1") || text.equalsIgnoreCase("true");
        require(set || text.equals("0") || text.equalsIgnoreCase("false"), "is neither 0 nor 1");
        return set;
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw rejected(otherwise);
        }
    }

    private DatabaseFailure rejected(String reason) {
        return new DatabaseFailure(
                DatabaseFailure.Kind.REJECTED_ROWS,
                "A value for the column \"" + column.name() + "\" ("
                        + column.type().declared() + ") " + reason + ".");
    }
}
