package io.maskwright.core.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder of the workspace that holds one file for each job, policy or report. */
public final class Subfolder {
    private static final String EXTENSION = ".json";

    private final Folder workspace;
    private final Folder folder;

    public Subfolder(Workspace workspace, String name) {
        this.workspace = new Folder(workspace.folder());
        this.folder = new Folder(workspace.folder().resolve(name).normalize());
    }

    public List<Path> files() {
        try (Stream<Path> entries = Files.list(folder.path())) {
            return entries.filter(file -> file.toString().endsWith(EXTENSION))
                    .sorted()
                    .toList();
        } catch (NoSuchFileException e) {
            return List.of();
        } catch (IOException e) {
            throw workspace.unusable();
        }
    }

    public boolean has(String name) {
        return Files.exists(folder.path().resolve(name + EXTENSION));
    }

    public boolean holds(Path file) {
        return folder.path().equals(file.toAbsolutePath().normalize().getParent());
    }

    /** Makes the folder, and returns where a file of this name belongs. */
    public Path newFile(String name) {
        return newFile(name, EXTENSION);
    }

    public Path newFile(String name, String extension) {
        try {
            folder.create();
            return folder.path().resolve(name + extension);
        } catch (IOException e) {
            throw workspace.unusable();
        }
    }

    public void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw workspace.unusable();
        }
    }
}
