package io.maskwright.core.connector.sqlite;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A lock file beside the database. SQLite's own locks last only as long as a transaction. */
final class RunLock implements AutoCloseable {
    /** Closing any channel to a file drops this process's lock on it, so files held here are never opened again. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path path;
    private final FileChannel channel;

    private RunLock(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    static boolean taken(Path database) throws IOException {
        if (!Files.exists(database.toAbsolutePath().getParent()) || !Files.exists(pathFor(database))) {
            return false;
        }
        Optional<RunLock> lock = take(database);
        lock.ifPresent(RunLock::close);
        return lock.isEmpty();
    }

    static Optional<RunLock> take(Path database) throws IOException {
        Path path = pathFor(database);
        synchronized (HELD) {
            if (HELD.contains(path)) {
                return Optional.empty();
            }
            FileChannel channel = FileChannel.open(
                    path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            // A holder deletes the file before it lets go, and a lock on a deleted file keeps nobody out.
            if (channel.tryLock() == null || !Files.exists(path)) {
                channel.close();
                return Optional.empty();
            }
            HELD.add(path);
            return Optional.of(new RunLock(path, channel));
        }
    }

    @Override
    public void close() {
        synchronized (HELD) {
            try (channel) {
                Files.deleteIfExists(path);
            } catch (IOException leftBehind) {
                // An unlocked file stops no later run.
                return;
            } finally {
                HELD.remove(path);
            }
        }
    }

    private static Path pathFor(Path database) throws IOException {
        Path real = Files.exists(database)
                ? database.toRealPath()
                : requireNonNull(database.getParent()).toRealPath().resolve(database.getFileName());
        return real.resolveSibling(real.getFileName() + "-maskwright-lock");
    }
}
