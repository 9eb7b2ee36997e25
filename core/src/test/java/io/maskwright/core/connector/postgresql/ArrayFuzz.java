package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.rows.RowBatch;
import java.util.Arrays;

/** Any bytes can be split, since a sample may end anywhere. What is written reads back as the elements that were given. */
public final class ArrayFuzz {
    private ArrayFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        RowBatch elements = split(input, 0, input.length);
        int[] next = {0};
        RowBatch joined = new RowBatch(64);
        byte[] frame = ("{" + ",x".repeat(elements.rows()).replaceFirst(",", "") + "}").getBytes(US_ASCII);
        ArrayLiterals.INSTANCE.join(frame, 0, frame.length, () -> elements.row(next[0]++, 1), joined);

        RowBatch again = split(joined.bytes(), RowBatch.FIELD_HEADER, joined.size() - RowBatch.FIELD_HEADER);
        assertThat(Arrays.copyOf(again.bytes(), again.size()))
                .isEqualTo(Arrays.copyOf(elements.bytes(), elements.size()));
    }

    private static RowBatch split(byte[] bytes, int start, int length) {
        RowBatch elements = new RowBatch(64);
        ArrayLiterals.INSTANCE.split(bytes, start, length, elements);
        return elements;
    }
}
