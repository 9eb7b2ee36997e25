package io.maskwright.core.job;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a user's file whole or not at all. */
public final class AtomicFile {
    private AtomicFile() {}

    /** An existing file keeps its permissions, and a link to it stays a link. */
    public static void write(Path file, byte[] content) {
        try {
            Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path draft = Files.createFile(real.resolveSibling(".maskwright-" + UUID.randomUUID()));
            try {
                if (Files.exists(real, NOFOLLOW_LINKS)) {
                    takePermissions(draft, real);
                }
                Files.write(draft, content, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new MaskwrightException("The file " + file + " cannot be written. Check that its folder exists, that"
                    + " you may write there, that no other program holds it open, and that the disk has free space.");
        }
    }

    private static void takePermissions(Path draft, Path existing) throws IOException {
        if (!Files.isWritable(existing)) {
            throw new AccessDeniedException(existing.toString());
        }
        PosixFileAttributeView posix = Files.getFileAttributeView(existing, PosixFileAttributeView.class);
        if (posix != null) {
            Files.setPosixFilePermissions(draft, posix.readAttributes().permissions());
        }
    }
}
