package io.maskwright.core.subset;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.problem.MaskwrightException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Holds pages of addresses: in memory up to a budget, and beyond it in a temporary file. The file is encrypted under a
 * key that is never stored, and has no name where the system allows that, so a kill leaves nothing behind.
 */
final class Spill implements AutoCloseable {
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    /** Where a page is kept. */
    static final class Place {
        private final byte @Nullable [] held;
        private final long offset;
        private final int length;
        private final long nonce;

        private Place(byte @Nullable [] held, long offset, int length, long nonce) {
            this.held = held;
            this.offset = offset;
            this.length = length;
            this.nonce = nonce;
        }
    }

    private record Vault(FileChannel file, SecretKeySpec key, Cipher cipher) {}

    private final Path folder;
    private final Cancellation cancellation;
    private final Map<Integer, Deque<Long>> freeSlots = new HashMap<>();
    private long room;
    private long end;
    private long written;
    private @Nullable Vault vault;

    Spill(Path folder, long memoryBytes, Cancellation cancellation) {
        this.folder = folder;
        this.room = memoryBytes;
        this.cancellation = cancellation;
    }

    synchronized Place put(byte[] page) {
        cancellation.check();
        if (page.length <= room) {
            room -= page.length;
            return new Place(page, 0, page.length, 0);
        }
        try {
            Place place = new Place(null, slot(page.length + TAG_BYTES), page.length + TAG_BYTES, ++written);
            ByteBuffer sealed = ByteBuffer.wrap(crypt(Cipher.ENCRYPT_MODE, place, page));
            while (sealed.hasRemaining()) {
                vault().file().write(sealed, place.offset + sealed.position());
            }
            return place;
        } catch (IOException | GeneralSecurityException error) {
            throw failure();
        }
    }

    synchronized byte[] get(Place place) {
        cancellation.check();
        if (place.held != null) {
            return place.held;
        }
        try {
            ByteBuffer sealed = ByteBuffer.allocate(place.length);
            while (sealed.hasRemaining()) {
                if (vault().file().read(sealed, place.offset + sealed.position()) < 0) {
                    throw new EOFException();
                }
            }
            return crypt(Cipher.DECRYPT_MODE, place, sealed.array());
        } catch (IOException | GeneralSecurityException error) {
            throw failure();
        }
    }

    synchronized void free(Place place) {
        if (place.held != null) {
            room += place.length;
        } else {
            slotsFor(place.length).push(place.offset);
        }
    }

    /** A thread that is interrupted while it reads closes the file for all. */
    synchronized boolean usable() {
        return vault == null || vault.file().isOpen();
    }

    @Override
    public synchronized void close() {
        try {
            if (vault != null) {
                vault.file().close();
            }
        } catch (IOException error) {
            throw failure();
        }
    }

    private long slot(int length) {
        Long free = slotsFor(length).poll();
        if (free != null) {
            return free;
        }
        end += slotBytes(length);
        return end - slotBytes(length);
    }

    private Deque<Long> slotsFor(int length) {
        return freeSlots.computeIfAbsent(slotBytes(length), unused -> new ArrayDeque<>());
    }

    private static int slotBytes(int length) {
        return Integer.highestOneBit(length - 1) << 1;
    }

    private byte[] crypt(int mode, Place place, byte[] input) throws IOException, GeneralSecurityException {
        byte[] nonce = ByteBuffer.allocate(NONCE_BYTES).putLong(place.nonce).array();
        Vault open = vault();
        open.cipher().init(mode, open.key(), new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce));
        return open.cipher().doFinal(input);
    }

    private Vault vault() throws IOException, GeneralSecurityException {
        if (vault == null) {
            byte[] key = new byte[32];
            new SecureRandom().nextBytes(key);
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            vault = new Vault(
                    FileChannel.open(
                            Files.createTempFile(Files.createDirectories(folder), "subset", ".tmp"),
                            StandardOpenOption.READ,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.DELETE_ON_CLOSE),
                    new SecretKeySpec(key, "AES"),
                    cipher);
        }
        return vault;
    }

    private MaskwrightException failure() {
        cancellation.check();
        return new MaskwrightException("The subset's keys could not be kept in " + folder
                + ". Free some space there, or check its permissions.");
    }
}
