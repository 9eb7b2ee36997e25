package io.maskwright.core.verification;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Any number of pairs of words, in bounded memory. What does not fit goes to a file that nobody else can open and that
 * vanishes with the process. They are read back in slices, each with all the pairs that share a first word.
 */
final class HashSpill implements AutoCloseable {
    private static final int PARTS = 256;
    private static final int BLOCK_WORDS = 4096;
    private static final int SLICE_PAIRS = 200_000;

    interface Visitor {
        void visit(long hash, long detail);
    }

    /** It may be read more than once. */
    interface Slice {
        void forEach(Visitor visitor);
    }

    private static final class Part {
        long[] words = new long[8];
        int size;
        final List<Long> blocks = new ArrayList<>();
    }

    private final Path folder;
    private final Cancellation cancellation;
    private final Part[] parts = Stream.generate(Part::new).limit(PARTS).toArray(Part[]::new);
    private @Nullable FileChannel file;

    HashSpill(Path folder, Cancellation cancellation) {
        this.folder = folder;
        this.cancellation = cancellation;
    }

    /** Any thread may add, until the first slice is read. */
    synchronized void add(long hash, long detail) {
        put(hash, detail);
    }

    /** Adds the pairs that fill the first {@code size} words. */
    synchronized void addAll(long[] pairs, int size) {
        for (int at = 0; at < size; at += 2) {
            put(pairs[at], pairs[at + 1]);
        }
    }

    void forEachSlice(Consumer<Slice> reader) {
        for (Part part : parts) {
            long pairs = ((long) part.blocks.size() * BLOCK_WORDS + part.size) / 2;
            long slices = (pairs + SLICE_PAIRS - 1) / SLICE_PAIRS;
            for (long slice = 0; slice < slices; slice++) {
                cancellation.check();
                long wanted = slice;
                reader.accept(visitor -> read(part, (hash, detail) -> {
                    if (slices == 1 || (hash & 0xffffffffL) % slices == wanted) {
                        visitor.visit(hash, detail);
                    }
                }));
            }
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException error) {
            throw unusable();
        }
    }

    private void put(long hash, long detail) {
        Part part = parts[(int) (hash >>> 56)];
        if (part.size == BLOCK_WORDS) {
            part.blocks.add(write(part.words));
            part.size = 0;
        } else if (part.size == part.words.length) {
            part.words = Arrays.copyOf(part.words, part.size * 2);
        }
        part.words[part.size++] = hash;
        part.words[part.size++] = detail;
    }

    private void read(Part part, Visitor visitor) {
        for (long position : part.blocks) {
            ByteBuffer block = readBlock(position);
            while (block.hasRemaining()) {
                visitor.visit(block.getLong(), block.getLong());
            }
        }
        for (int at = 0; at < part.size; at += 2) {
            visitor.visit(part.words[at], part.words[at + 1]);
        }
    }

    private synchronized long write(long[] words) {
        ByteBuffer block = ByteBuffer.allocate(BLOCK_WORDS * Long.BYTES);
        block.asLongBuffer().put(words);
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile(folder, "verifying-", ".tmp"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            long position = file.position();
            while (block.hasRemaining()) {
                file.write(block);
            }
            return position;
        } catch (IOException error) {
            throw unusable();
        }
    }

    private synchronized ByteBuffer readBlock(long position) {
        ByteBuffer block = ByteBuffer.allocate(BLOCK_WORDS * Long.BYTES);
        try {
            while (block.hasRemaining()) {
                if (requireNonNull(file).read(block, position + block.position()) < 0) {
                    throw unusable();
                }
            }
            return block.flip();
        } catch (IOException error) {
            throw unusable();
        }
    }

    private NoRoom unusable() {
        return new NoRoom("Verification cannot keep its working file in " + folder
                + ". Free some space there, or set MASKWRIGHT_HOME to a larger disk.");
    }

    /** A failure of this computer, which says nothing about either database. */
    static final class NoRoom extends MaskwrightException {
        private NoRoom(String message) {
            super(message);
        }
    }
}
