package io.maskwright.core.connector.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.Values;
import io.maskwright.core.rows.FieldCodec;
import io.maskwright.core.rows.FieldImporter;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import java.util.HexFormat;
import java.util.Optional;

/** A field is one byte that says whether the cell was quoted, then its UTF-8 text. An empty cell without quotes is NULL. */
enum CsvFormat implements RowFormat, FieldCodec {
    INSTANCE;

    static final byte BARE = 0;
    static final byte QUOTED = 1;

    @Override
    public String id() {
        return "csv";
    }

    @Override
    public Optional<FieldCodec> codec(Column column) {
        return Optional.of(this);
    }

    static void add(RowBatch out, int quoting, byte[] text, int start, int length) {
        out.putInt(1 + length);
        out.putByte(quoting);
        out.put(text, start, length);
    }

    @Override
    public void decode(byte[] row, int start, int length, Values out) {
        int padding = padding(row, start, length);
        out.add(row, start + 1 + padding, length - 1 - padding);
    }

    @Override
    public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
        int kept = 1 + padding(row, start, length);
        out.putInt(kept + masked.length(index));
        out.put(row, start, kept);
        out.put(masked.bytes(), masked.start(index), masked.length(index));
    }

    /** Spaces after the separator are no part of a bare cell's value, so they change no mask. */
    private static int padding(byte[] row, int start, int length) {
        int spaces = 0;
        while (row[start] == BARE && spaces < length - 1 && row[start + 1 + spaces] == ' ') {
            spaces++;
        }
        return spaces;
    }

    @Override
    public boolean export(Column column, byte[] row, int start, int length, Values out) {
        out.add(row, start + 1, length - 1);
        return false;
    }

    @Override
    public FieldImporter importer(Column from, Column to) {
        CsvLines lines = new CsvLines(',', "");
        return (values, index, binary, out) -> {
            int start = values.start(index);
            if (binary) {
                byte[] hex = ("\\x" + HexFormat.of().formatHex(values.bytes(), start, start + values.length(index)))
                        .getBytes(US_ASCII);
                add(out, BARE, hex, 0, hex.length);
            } else {
                add(
                        out,
                        lines.needsQuotes(values.bytes(), start, start + values.length(index)) ? QUOTED : BARE,
                        values.bytes(),
                        start,
                        values.length(index));
            }
        };
    }
}
