package io.maskwright.core.rows;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.maskwright.core.masking.Values;
import java.math.BigDecimal;
import java.util.Locale;

/** Codecs for fields that a database prints as text. */
public final class TextCodecs {
    /** CHAR padding is no part of a value; the server puts it back. */
    public static final FieldCodec PADDED = new FieldCodec() {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            int end = start + length;
            while (end > start && row[end - 1] == ' ') {
                end--;
            }
            out.add(row, start, end - start);
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            TEXT.encode(masked, index, row, start, length, out);
        }
    };

    public static final FieldCodec NUMBER = new FieldCodec() {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            out.add(Numbers.plain(display(row, start, length)));
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            String original = display(row, start, length);
            String number = masked.text(index);
            if (original.contains(".")
                    && original.endsWith("0")
                    && !original.toLowerCase(Locale.ROOT).contains("e")) {
                BigDecimal value = new BigDecimal(number);
                number = value.setScale(Math.max(value.scale(), new BigDecimal(original).scale()))
                        .toPlainString();
            }
            byte[] text = number.getBytes(US_ASCII);
            out.addField(text, 0, text.length);
        }

        @Override
        public String display(byte[] row, int start, int length) {
            return new String(row, start, length, US_ASCII);
        }
    };

    private TextCodecs() {}
}
