package io.maskwright.core.rows;

import io.maskwright.core.masking.Values;

/**
 * The fields of one column in a batch.
 *
 * @param headers where fields start; this column's are every {@code stride}th from {@code first}
 */
@SuppressWarnings("ArrayRecordComponent") // A view of a batch, which is never compared.
record ColumnFields(byte[] bytes, int[] headers, int first, int stride, int count) {
    int start(int row) {
        return headers[first + row * stride] + RowBatch.FIELD_HEADER;
    }

    int length(int row) {
        return RowBatch.intAt(bytes, headers[first + row * stride]);
    }

    boolean isNull(int row) {
        return length(row) == RowBatch.NULL_LENGTH;
    }

    /** @throws NonConformantValue whose index counts from {@code from} */
    Values decode(FieldCodec codec, int from, int to) {
        Values values = new Values(to - from, (to - from) * 24);
        for (int index = first + from * stride; index < first + to * stride; index += stride) {
            int length = RowBatch.intAt(bytes, headers[index]);
            if (length == RowBatch.NULL_LENGTH) {
                values.addNull();
            } else {
                codec.decode(bytes, headers[index] + RowBatch.FIELD_HEADER, length, values);
            }
        }
        return values;
    }
}
