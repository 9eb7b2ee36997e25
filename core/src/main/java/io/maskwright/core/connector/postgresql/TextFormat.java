package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.ArraySyntax;
import io.maskwright.core.rows.FieldCodec;
import io.maskwright.core.rows.FieldImporter;
import io.maskwright.core.rows.Numbers;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.rows.TextCodecs;
import io.maskwright.core.rows.TextImporter;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ValueKind;
import java.util.HexFormat;
import java.util.Optional;

/** Fields as the server prints them, under fixed session settings. It carries every type. */
enum TextFormat implements RowFormat {
    INSTANCE;

    /** The server prints an amount as -$1,234.50, and reads a plain number. */
    private static final FieldCodec MONEY = new FieldCodec() {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            out.add(Numbers.plain(new String(row, start, length, US_ASCII)
                    .replaceAll("[$,)]", "")
                    .replace('(', '-')));
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            TEXT.encode(masked, index, row, start, length, out);
        }
    };

    /** The bytes of a bytea, which the server prints in hex after a backslash and an x. */
    private static final FieldCodec HEX = new FieldCodec() {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            byte[] bytes = HexFormat.of().parseHex(new String(row, start + 2, length - 2, US_ASCII));
            out.add(bytes, 0, bytes.length);
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            int from = masked.start(index);
            byte[] text = ("\\x" + HexFormat.of().formatHex(masked.bytes(), from, from + masked.length(index)))
                    .getBytes(US_ASCII);
            out.addField(text, 0, text.length);
        }
    };

    @Override
    public Optional<FieldCodec> bytesCodec(Column column) {
        return column.type().kind() == ValueKind.BINARY ? Optional.of(HEX) : codec(column);
    }

    @Override
    public Optional<ArraySyntax> arrays() {
        return Optional.of(ArrayLiterals.INSTANCE);
    }

    @Override
    public String id() {
        return "postgresql-text";
    }

    @Override
    public Optional<FieldCodec> codec(Column column) {
        if (column.type().kind() == ValueKind.DECIMAL) {
            return Optional.of(column.type().base().equals("money") ? MONEY : TextCodecs.NUMBER);
        }
        return Optional.of(PostgresConnector.padded(column.type()) ? TextCodecs.PADDED : FieldCodec.TEXT);
    }

    @Override
    public boolean export(Column column, byte[] row, int start, int length, Values out) {
        if (column.type().base().equals("money")) {
            MONEY.decode(row, start, length, out);
            return false;
        }
        return RowFormat.super.export(column, row, start, length, out);
    }

    /** The server reads a bytea in the same hex spelling as a file has it. */
    @Override
    public FieldImporter importer(Column from, Column to) {
        return new TextImporter(to.type().kind() == ValueKind.BINARY ? from.type() : to.type());
    }
}
