package io.maskwright.app.api.batch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.problem.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;

/** Any bytes are a batch or are refused in words, and a batch with nothing masked is answered with its own rows. */
public final class BatchFuzz {
    private static final ObjectMapper JSON = new ObjectMapper(Batch.JSON.copy());

    private BatchFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        check(input, true);
        check(input, false);
    }

    private static void check(byte[] input, boolean byRow) throws IOException {
        Batch batch;
        try {
            batch = byRow ? Batch.ofRows(input) : Batch.ofColumns(input);
        } catch (UsageException refused) {
            return;
        }
        for (Cells column : batch.columns()) {
            assertThat(batch.rowsOf(column)).hasSize(column.count());
            IntStream.range(0, column.count())
                    .filter(row -> column.type(row) != Cells.Type.NULL)
                    .forEach(column::plain);
        }
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        batch.write(Map.of(), reply);
        // The reply nests a little deeper than the request.
        JsonNode items = new ObjectMapper().readTree(reply.toByteArray()).get("items");
        assertThat(items).hasSize(batch.rows());
        if (input[0] == '[') {
            assertThat(items).isEqualTo(JSON.readTree(input));
        }
    }
}
