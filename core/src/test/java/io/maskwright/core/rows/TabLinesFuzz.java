package io.maskwright.core.rows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;

/** A row is printed as one line, which reads back as that row. The input is its fields, with a comma after each. */
public final class TabLinesFuzz {
    private TabLinesFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String[] fields = new String(input, ISO_8859_1).split(",", 100);
        RowBatch row = new RowBatch(1);
        row.beginRow(fields.length);
        for (String field : fields) {
            if (field.equals("null")) {
                row.addNull();
            } else {
                row.addField(field.getBytes(ISO_8859_1), 0, field.length());
            }
        }
        byte[] line = bytes(TabLines.print(row, fields.length));
        assertThat(new String(line, ISO_8859_1).lines()).hasSize(1);

        RowBatch read = new RowBatch(1);
        TabLines.parse(line, fields.length, read);

        assertThat(bytes(read)).isEqualTo(bytes(row));
    }

    private static byte[] bytes(RowBatch batch) {
        return Arrays.copyOf(batch.bytes(), batch.size());
    }
}
