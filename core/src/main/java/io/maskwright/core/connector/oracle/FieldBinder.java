package io.maskwright.core.connector.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.DatabaseFailure.Kind;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ValueKind;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oracle.jdbc.OraclePreparedStatement;
import oracle.jdbc.OracleTypes;

/** Binds one column's fields to an INSERT, and refuses those that the server would round or replace in silence. */
final class FieldBinder {
    private static final Pattern SCALE = Pattern.compile("number\\(.*,(-?\\d+)\\)");
    private static final Pattern BITS = Pattern.compile("float\\((\\d+)\\)");
    private static final double DIGITS_PER_BIT = 0.30103;

    /** A NUMBER holds twenty pairs of digits, which are counted from the decimal point. */
    private static final int MOST_DIGITS = 40;

    private final Column column;
    private final OracleType type;
    private final int position;
    private final DatabaseCharset charset;
    private final EmptyLobs emptyLobs;
    private final int scale;
    private final int digits;

    FieldBinder(Column column, int position, DatabaseCharset charset, EmptyLobs emptyLobs) {
        this.column = column;
        this.type = OracleType.of(column);
        this.position = position;
        this.charset = charset;
        this.emptyLobs = emptyLobs;
        Matcher fixed = SCALE.matcher(column.type().base());
        Matcher floating = BITS.matcher(column.type().base());
        this.scale = fixed.matches() ? Integer.parseInt(fixed.group(1)) : Integer.MAX_VALUE;
        this.digits = floating.matches()
                ? (int) Math.ceil(Integer.parseInt(floating.group(1)) * DIGITS_PER_BIT)
                : MOST_DIGITS;
    }

    /** A NULL has the type of the column's other values, since a change of type ends the driver's array. */
    void bindNull(PreparedStatement insert) throws SQLException {
        switch (type) {
            case NUMBER -> insert.setNull(position, Types.NUMERIC);
            case BINARY_FLOAT -> insert.setNull(position, OracleTypes.BINARY_FLOAT);
            case BINARY_DOUBLE -> insert.setNull(position, OracleTypes.BINARY_DOUBLE);
            case NCHAR, NVARCHAR2, NCLOB -> insert.setNString(position, null);
            case RAW, BLOB, LONG_RAW -> insert.setNull(position, Types.VARBINARY);
            case XML, JSON -> insert.setNull(position, Types.CLOB);
            case ZONED -> {
                insert.setNull(position, Types.VARCHAR);
                insert.setString(position + 1, "+00:00");
            }
            case POINTER, UNSUPPORTED -> {
                // The statement itself says NULL.
            }
            default -> insert.setNull(position, Types.VARCHAR);
        }
    }

    void bind(PreparedStatement insert, byte[] row, int start, int length) throws SQLException {
        if (length == 0 && type.large()) {
            bindEmpty(insert);
        } else if (type == OracleType.RAW) {
            insert.setBytes(position, Arrays.copyOfRange(row, start, start + length));
        } else if (column.type().kind() == ValueKind.BINARY) {
            insert.setBinaryStream(position, new ByteArrayInputStream(row, start, length), length);
        } else {
            // A CHAR of blanks is masked as empty text, which the server would take for NULL.
            bindText(insert, length == 0 && type.padded() ? " " : new String(row, start, length, UTF_8));
        }
    }

    private void bindEmpty(PreparedStatement insert) throws SQLException {
        switch (type) {
            case CLOB -> insert.setClob(position, emptyLobs.clob());
            case NCLOB -> insert.setNClob(position, emptyLobs.nationalClob());
            case BLOB -> insert.setBlob(position, emptyLobs.blob());
            default -> throw unfit("an empty value");
        }
    }

    private void bindText(PreparedStatement insert, String text) throws SQLException {
        if (!type.national() && type != OracleType.JSON && !charset.holds(text)) {
            throw unfit("a character that the database's character set, " + charset.name() + ", lacks");
        }
        try {
            switch (type) {
                case NUMBER -> insert.setBigDecimal(position, number(text));
                case BINARY_FLOAT ->
                    insert.unwrap(OraclePreparedStatement.class).setBinaryFloat(position, Float.parseFloat(text));
                case BINARY_DOUBLE ->
                    insert.unwrap(OraclePreparedStatement.class).setBinaryDouble(position, Double.parseDouble(text));
                case DATE, TIMESTAMP, ZONED -> bindTime(insert, text);
                case NCHAR, NVARCHAR2 -> insert.setNString(position, text);
                case CLOB, LONG -> insert.setCharacterStream(position, new StringReader(text), text.length());
                case NCLOB -> insert.setNCharacterStream(position, new StringReader(text), text.length());
                case XML, JSON -> bindDocument(insert, text);
                case POINTER, UNSUPPORTED -> throw unfit("a value of a type that Maskwright does not write");
                default -> insert.setString(position, text);
            }
        } catch (NumberFormatException quotesTheValue) {
            throw unfit("a value that is not a number");
        }
    }

    /** A function cannot take a stream, so this binds a temporary LOB, which is in the database's character set. */
    private void bindDocument(PreparedStatement insert, String text) throws SQLException {
        // In JSON any character can be spelled in ASCII.
        String document = type == OracleType.JSON && !charset.holds(text)
                ? text.chars()
                        .mapToObj(unit -> unit < 0x80
                                ? Character.toString(unit)
                                : "\\u" + HexFormat.of().toHexDigits((char) unit))
                        .collect(joining())
                : text;
        insert.setClob(position, new StringReader(document), document.length());
    }

    private void bindTime(PreparedStatement insert, String text) throws SQLException {
        List<String> parameters = OracleTime.parse(text)
                .orElseThrow(() -> unfit("a value that is not a date"))
                .parameters(type);
        for (int at = 0; at < parameters.size(); at++) {
            insert.setString(position + at, parameters.get(at));
        }
    }

    private BigDecimal number(String text) {
        BigDecimal value = new BigDecimal(text).stripTrailingZeros();
        if (value.signum() != 0
                && (value.scale() > scale
                        || value.precision() > digits
                        || value.precision() + (value.scale() & 1) > MOST_DIGITS)) {
            throw unfit("a number that it would round");
        }
        return value;
    }

    private DatabaseFailure unfit(String what) {
        return new DatabaseFailure(
                Kind.REJECTED_ROWS,
                "The target's column " + Sql.name(column.name()) + " ("
                        + column.type().declared() + ") cannot take " + what + ".");
    }
}
