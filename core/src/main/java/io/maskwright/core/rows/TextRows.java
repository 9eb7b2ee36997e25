package io.maskwright.core.rows;

import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import java.util.Optional;

/** Fields as UTF-8 text in the spelling of standard SQL, and binary values as their bytes. */
public enum TextRows implements RowFormat {
    INSTANCE;

    private static final FieldCodec BYTES = new FieldCodec() {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            TEXT.decode(row, start, length, out);
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            TEXT.encode(masked, index, row, start, length, out);
        }

        @Override
        public String display(byte[] row, int start, int length) {
            return "(" + length + " bytes)";
        }
    };

    @Override
    public String id() {
        return "text";
    }

    @Override
    public Optional<FieldCodec> codec(Column column) {
        ColumnType type = column.type();
        return Optional.of(
                switch (type.kind()) {
                    case DECIMAL -> TextCodecs.NUMBER;
                    case BINARY -> BYTES;
                    case TEXT -> type.base().matches("(?i)n?char\\b.*") ? TextCodecs.PADDED : FieldCodec.TEXT;
                    default -> FieldCodec.TEXT;
                });
    }

    @Override
    public FieldImporter importer(Column from, Column to) {
        return new TextImporter(to.type());
    }
}
