package io.maskwright.core.connector.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.DatabaseFailure.Kind;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.Column;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns a column of a result into a row's field. */
record FieldReader(ResultSet row, int position, Column column) {
    /** A value is held whole in its batch, and masking makes copies of it. */
    static final int LARGEST_VALUE = 512 << 20;

    private static final int CHUNK = 8192;
    private static final char REPLACEMENT = '\uFFFD';

    byte @Nullable [] read() throws SQLException {
        try {
            return switch (OracleType.of(column)) {
                case NUMBER -> number(row.getBigDecimal(position));
                case BINARY_FLOAT -> unlessNull(Float.toString(row.getFloat(position)));
                case BINARY_DOUBLE -> unlessNull(Double.toString(row.getDouble(position)));
                case DATE, TIMESTAMP, ZONED -> time(row.getString(position));
                case CHAR, VARCHAR2 -> databaseText(row.getString(position));
                case RAW -> row.getBytes(position);
                case CLOB, NCLOB, XML, JSON -> clob(row.getClob(position));
                case BLOB -> blob(row.getBlob(position));
                case LONG -> characters(row.getCharacterStream(position));
                case LONG_RAW -> bytes(row.getBinaryStream(position));
                default -> text(row.getString(position));
            };
        } catch (CharacterCodingException malformed) {
            throw refused("text that is not valid in its character set");
        } catch (IOException broken) {
            // The driver's streams wrap the server's errors.
            throw broken.getCause() instanceof SQLException cause ? cause : new SQLException("", "08006");
        }
    }

    private static byte @Nullable [] number(@Nullable BigDecimal value) {
        return value == null ? null : value.stripTrailingZeros().toPlainString().getBytes(UTF_8);
    }

    private byte @Nullable [] unlessNull(String value) throws SQLException {
        return row.wasNull() ? null : value.getBytes(UTF_8);
    }

    private byte @Nullable [] time(@Nullable String value) {
        return value == null
                ? null
                : OracleTime.parse(value)
                        .orElseThrow(() -> refused("a corrupt date"))
                        .field()
                        .getBytes(UTF_8);
    }

    /** The driver replaces bytes that it cannot decode, so a replacement character counts only if it is stored as one. */
    private byte @Nullable [] databaseText(@Nullable String value) throws SQLException, CharacterCodingException {
        byte[] field = text(value);
        if (value != null && value.indexOf(REPLACEMENT) >= 0 && !Arrays.equals(field, row.getBytes(position))) {
            throw new CharacterCodingException();
        }
        return field;
    }

    private static byte @Nullable [] text(@Nullable String value) throws CharacterCodingException {
        if (value == null) {
            return null;
        }
        byte[] field = value.getBytes(UTF_8);
        // Encoding turns half a surrogate pair into a question mark.
        if (!new String(field, UTF_8).equals(value)) {
            throw new CharacterCodingException();
        }
        return field;
    }

    /** The locator tells an empty LOB from NULL. Freeing it gives back the server's room for a computed one. */
    private byte @Nullable [] clob(@Nullable Clob lob) throws SQLException, IOException {
        if (lob == null) {
            return null;
        }
        byte[] field = lob.length() == 0 ? new byte[0] : characters(lob.getCharacterStream());
        lob.free();
        return field;
    }

    private byte @Nullable [] blob(@Nullable Blob lob) throws SQLException, IOException {
        if (lob == null) {
            return null;
        }
        long length = lob.length();
        requireRoom(length);
        byte[] field = length == 0 ? new byte[0] : bytes(lob.getBinaryStream());
        lob.free();
        return field;
    }

    private byte @Nullable [] characters(@Nullable Reader stream) throws IOException {
        if (stream == null) {
            return null;
        }
        ByteArrayOutputStream field = new ByteArrayOutputStream();
        try (stream;
                Writer encoder = new OutputStreamWriter(field, UTF_8.newEncoder())) {
            char[] chunk = new char[CHUNK];
            for (int length = stream.read(chunk); length >= 0; length = stream.read(chunk)) {
                encoder.write(chunk, 0, length);
                requireRoom(field.size());
            }
        }
        return field.toByteArray();
    }

    private byte @Nullable [] bytes(@Nullable InputStream stream) throws IOException {
        if (stream == null) {
            return null;
        }
        try (stream) {
            byte[] field = stream.readNBytes(LARGEST_VALUE + 1);
            requireRoom(field.length);
            return field;
        }
    }

    private void requireRoom(long length) {
        if (length > LARGEST_VALUE) {
            throw refused("a value of more than " + Sizes.text(LARGEST_VALUE));
        }
    }

    private DatabaseFailure refused(String what) {
        return new DatabaseFailure(
                Kind.OTHER,
                "The column " + Sql.name(column.name()) + " holds " + what
                        + ", which Maskwright cannot carry. Correct the value, or skip the table.");
    }
}
