package io.maskwright.core.staging;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.rows.RowBatch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A staged file that was damaged gives no row but those that were written, and is not taken for whole if it lacks one.
 * The input is edits of four bytes: what to do, where, and with which byte.
 */
public final class UnitFileFuzz {
    private static final UnitFile FORMAT = new UnitFile(new byte[32]);
    private static final int BATCHES = 5;

    private UnitFileFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException, GeneralSecurityException {
        byte[] rows = new byte[5000];
        new Random(1).nextBytes(rows);
        Path file = Files.createTempFile("fuzzed", ".unit");
        List<RowBatch> read = new ArrayList<>();
        try {
            FORMAT.write(file, "unit", sink -> {
                Collections.nCopies(BATCHES, new RowBatch(rows, 1)).forEach(sink);
                return true;
            });
            Files.write(file, edited(Files.readAllBytes(file), ByteBuffer.wrap(input)));
            FORMAT.read(file, "unit", read::add);
            assertThat(read).hasSize(BATCHES);
        } catch (IOException damaged) {
            assertThat(input).hasSizeGreaterThanOrEqualTo(4);
        } finally {
            Files.delete(file);
        }
        assertThat(read).allMatch(batch -> batch.rows() == 1 && Arrays.equals(batch.bytes(), rows));
    }

    private static byte[] edited(byte[] sound, ByteBuffer edits) {
        byte[] bytes = sound;
        while (edits.remaining() >= 4 && bytes.length > 0) {
            boolean resize = edits.get() % 2 == 0;
            int at = edits.getChar();
            byte value = edits.get();
            if (resize) {
                bytes = Arrays.copyOf(bytes, at);
            } else {
                bytes[at % bytes.length] = value;
            }
        }
        return bytes;
    }
}
