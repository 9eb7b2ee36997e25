package io.maskwright.app.api.confinement;

import io.maskwright.core.problem.FieldProblem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The folders that a server was started with. No request reaches a file outside them, or one of the workspace. */
public final class Folders {
    private final Map<String, Path> mounts;
    private final List<Path> all;
    private final Path workspace;

    public Folders(Map<String, Path> mounts, List<Path> dataFolders, Path workspace) {
        this.mounts = mounts;
        this.all = Stream.concat(dataFolders.stream(), mounts.values().stream()).toList();
        this.workspace = workspace;
    }

    /** Where a relative path starts. Without folders it is the workspace, in which every path is refused. */
    public Path base() {
        return all.isEmpty() ? workspace : all.get(0);
    }

    public Optional<Path> mountNamed(String name) {
        return Optional.ofNullable(mounts.get(name));
    }

    /** Whether an absolute path, with every link followed, leads into one of the folders. It need not exist. */
    public boolean hold(String path) {
        try {
            Path real = real(Path.of(path));
            boolean inside = false;
            for (Path folder : all) {
                inside |= real.startsWith(real(folder));
            }
            return inside && !real.startsWith(real(workspace));
        } catch (IOException | InvalidPathException unresolved) {
            return false;
        }
    }

    /** Returns the path. The failure is the same whether or not there is such a file. */
    public String require(String field, String path) {
        if (!hold(path)) {
            throw new FieldProblem(
                    field,
                    field + ": the path is outside the folders that the server was started with."
                            + " Use one inside them, or start the server with --data DIR.");
        }
        return path;
    }

    /** The same for a path that may be relative. Returns it in full, as it is then stored and opened. */
    public String locate(String field, String path) {
        try {
            return require(field, base().resolve(path).normalize().toString());
        } catch (InvalidPathException noPath) {
            return require(field, path);
        }
    }

    /** The same for a folder whose files are read or written, any of which may be a link. */
    void requireWithEntries(String field, String path) {
        if (Files.isDirectory(Path.of(require(field, path)))) {
            try (Stream<Path> entries = Files.list(Path.of(path))) {
                entries.filter(Files::isSymbolicLink).forEach(link -> require(field, link.toString()));
            } catch (IOException | UncheckedIOException unreadable) {
                throw new FieldProblem(field, field + ": the folder cannot be read. Check its permissions.");
            }
        }
    }

    /** Fails for a link that leads nowhere, since writing through it would create a file there. */
    private static Path real(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && path.isAbsolute()) {
            return path.toRealPath();
        }
        Path parent = path.getParent();
        if (parent == null || path.endsWith("..") || path.getNameCount() > 256) {
            throw new NoSuchFileException(path.toString());
        }
        return real(parent).resolve(path.getFileName());
    }
}
