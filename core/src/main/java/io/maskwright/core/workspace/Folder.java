package io.maskwright.core.workspace;

import io.maskwright.core.problem.MaskwrightException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/** The workspace's folder, in which every file is made for its owner alone. */
record Folder(Path path) {

    static Folder locate(Map<String, String> environment, String system) {
        Path path = variable(environment, "MASKWRIGHT_HOME").orElseGet(() -> applicationData(environment, system));
        return new Folder(path.toAbsolutePath());
    }

    private static Path applicationData(Map<String, String> environment, String system) {
        Path userHome = Path.of(System.getProperty("user.home"));
        if (system.startsWith("Windows")) {
            return variable(environment, "LOCALAPPDATA")
                    .orElse(userHome.resolve("AppData/Local"))
                    .resolve("Maskwright");
        }
        Path home = variable(environment, "HOME").orElse(userHome);
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Maskwright");
        }
        return variable(environment, "XDG_DATA_HOME")
                .filter(Path::isAbsolute)
                .orElse(home.resolve(".local/share"))
                .resolve("maskwright");
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    void create() throws IOException {
        Files.createDirectories(path, permissions("rwx------"));
    }

    /** Makes the folder and an empty file in it, unless they exist, and returns the file's real path. */
    Path ensureFile(String name) throws IOException {
        create();
        Path file = path.toRealPath().resolve(name);
        // Creating closes a descriptor, which would drop a lock that another thread had just taken on the new file.
        synchronized (Folder.class) {
            try {
                return Files.createFile(file, permissions("rw-------"));
            } catch (FileAlreadyExistsException e) {
                return file;
            }
        }
    }

    /** Makes a renaming survive a power cut. Only POSIX systems let a folder be opened for that. */
    void sync() throws IOException {
        if (posix()) {
            try (FileChannel entries = FileChannel.open(path)) {
                entries.force(true);
            }
        }
    }

    MaskwrightException failure(String causeAndFix) {
        return new MaskwrightException("The workspace " + path + " " + causeAndFix);
    }

    MaskwrightException unusable() {
        return failure("cannot be read or written. Check that it is a folder that you may write to and that its disk"
                + " has free space, or set MASKWRIGHT_HOME to another folder.");
    }

    private FileAttribute<?>[] permissions(String mode) {
        return posix()
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }

    private boolean posix() {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
