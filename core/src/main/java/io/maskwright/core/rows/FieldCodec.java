package io.maskwright.core.rows;

import io.maskwright.core.masking.Values;
import io.maskwright.core.schema.ValueKind;

/** Turns a column's fields into the text that algorithms take, and back. NULLs never reach it. */
public interface FieldCodec {
    /** For fields that are UTF-8 text already. */
    FieldCodec TEXT = new FieldCodec() {
        @Override
        public void decode(byte[] row, int start, int length, Values out) {
            out.add(row, start, length);
        }

        @Override
        public void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out) {
            out.addField(masked.bytes(), masked.start(index), masked.length(index));
        }
    };

    /** Adds one value to {@code out}, in the form that its {@link ValueKind} prescribes. */
    void decode(byte[] row, int start, int length, Values out);

    /** Adds one field to {@code out}. The original field is there for what the text does not say, such as a scale. */
    void encode(Values masked, int index, byte[] row, int start, int length, RowBatch out);

    /** The field as a person would read it. */
    default String display(byte[] row, int start, int length) {
        Values value = new Values(1, length);
        decode(row, start, length, value);
        return value.text(0);
    }
}
