package io.maskwright.core.workspace;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Locks that the system drops when a process dies, as byte ranges of one empty file.
 *
 * <p>Each id has two bytes. Those who want the id compete for the first. The winner also takes the second, which is the
 * only one that readers test, so a reader is never mistaken for an owner.
 */
final class Locks {
    private static final String NAME = "workspace.lock";

    /** Executions count from 1. */
    private static final long DOCUMENTS = 0;

    private static final long PAUSE_NANOS = 1_000_000;

    /**
     * Closing any channel to a file drops all of the process's POSIX locks on it, so the whole JVM shares one channel,
     * and never blocks on it: an interrupt would then close it.
     */
    private static final Map<Path, OpenFile> OPEN = new HashMap<>();

    private record OpenFile(Path path, FileChannel channel, Set<Long> held) {}

    private interface Action<T> {
        T on(OpenFile file) throws IOException;
    }

    interface Held extends AutoCloseable {
        @Override
        void close();
    }

    private final Folder folder;

    Locks(Folder folder) {
        this.folder = folder;
    }

    /** Empty if a thread or process holds the id. */
    Optional<Held> tryAcquire(long id) {
        return withFile(file -> {
            FileLock claim = file.held().contains(id) ? null : file.channel().tryLock(2 * id, 1, false);
            if (claim == null) {
                return Optional.empty();
            }
            FileLock alive = awaitReaders(file, id);
            file.held().add(id);
            return Optional.of(() -> release(file, id, claim, alive));
        });
    }

    Held awaitDocuments() {
        while (true) {
            Optional<Held> lock = tryAcquire(DOCUMENTS);
            if (lock.isPresent()) {
                return lock.get();
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    boolean isHeld(long id) {
        return withFile(file -> {
            if (file.held().contains(id)) {
                return true;
            }
            try (FileLock probe = file.channel().tryLock(2 * id + 1, 1, true)) {
                return probe == null;
            }
        });
    }

    private static FileLock awaitReaders(OpenFile file, long id) throws IOException {
        while (true) {
            FileLock alive = file.channel().tryLock(2 * id + 1, 1, false);
            if (alive != null) {
                return alive;
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    private void release(OpenFile file, long id, FileLock claim, FileLock alive) {
        synchronized (OPEN) {
            if (!claim.isValid()) {
                return;
            }
            try {
                file.held().remove(id);
                alive.release();
                claim.release();
                closeIfIdle(file);
            } catch (IOException e) {
                throw folder.unusable();
            }
        }
    }

    private <T> T withFile(Action<T> action) {
        synchronized (OPEN) {
            try {
                Path path = folder.ensureFile(NAME);
                OpenFile file = OPEN.get(path);
                if (file == null) {
                    FileChannel channel = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
                    file = new OpenFile(path, channel, new HashSet<>());
                    OPEN.put(path, file);
                }
                try {
                    return action.on(file);
                } finally {
                    closeIfIdle(file);
                }
            } catch (IOException e) {
                throw folder.unusable();
            }
        }
    }

    private static void closeIfIdle(OpenFile file) throws IOException {
        if (file.held().isEmpty()) {
            OPEN.remove(file.path());
            file.channel().close();
        }
    }
}
