package io.maskwright.core.staging;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.crypto.tink.subtle.AesGcmHkdfStreaming;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.rows.RowBatch;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.function.Consumer;
import java.util.function.Function;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;

/** The batches of one unit in a file: each compressed with LZ4, and the whole encrypted and authenticated. */
final class UnitFile {
    private static final int KEY_BYTES = 32;
    private static final int SEGMENT_BYTES = 8 * 1024;
    private static final int BUFFER_BYTES = 256 * 1024;
    private static final int END = -1;

    private final AesGcmHkdfStreaming cipher;
    private final LZ4Factory lz4 = LZ4Factory.fastestInstance();

    UnitFile(byte[] key) {
        try {
            cipher = new AesGcmHkdfStreaming(key, "HmacSha256", KEY_BYTES, SEGMENT_BYTES, 0);
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException(missing);
        }
    }

    static UnitFile forMaskedRows(MaskingKey key) {
        return new UnitFile(key.derive("staging/1"));
    }

    /** Returns once the file would survive a crash. */
    static void force(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            channel.force(false);
        }
    }

    /** @param label binds the file to its unit, so that no other file can stand in for it */
    <T> T write(Path file, String label, Function<Consumer<RowBatch>, T> rows)
            throws IOException, GeneralSecurityException {
        T result;
        LZ4Compressor compressor = lz4.fastCompressor();
        try (DataOutputStream out = new DataOutputStream(cipher.newEncryptingStream(
                new BufferedOutputStream(
                        Files.newOutputStream(
                                file,
                                StandardOpenOption.CREATE,
                                StandardOpenOption.TRUNCATE_EXISTING,
                                LinkOption.NOFOLLOW_LINKS),
                        BUFFER_BYTES),
                label.getBytes(UTF_8)))) {
            result = rows.apply(batch -> {
                byte[] packed = new byte[compressor.maxCompressedLength(batch.size())];
                int length = compressor.compress(batch.bytes(), 0, batch.size(), packed, 0);
                try {
                    out.writeInt(batch.rows());
                    out.writeInt(batch.size());
                    out.writeInt(length);
                    out.write(packed, 0, length);
                } catch (IOException error) {
                    throw new UncheckedIOException(error);
                }
            });
            out.writeInt(END);
        }
        return result;
    }

    void read(Path file, String label, Consumer<RowBatch> sink) throws IOException, GeneralSecurityException {
        try (DataInputStream in = new DataInputStream(cipher.newDecryptingStream(
                new BufferedInputStream(Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS), BUFFER_BYTES),
                label.getBytes(UTF_8)))) {
            for (int rows = in.readInt(); rows != END; rows = in.readInt()) {
                byte[] bytes = new byte[in.readInt()];
                byte[] packed = new byte[in.readInt()];
                in.readFully(packed);
                lz4.safeDecompressor().decompress(packed, bytes);
                sink.accept(new RowBatch(bytes, rows));
            }
        }
    }
}
