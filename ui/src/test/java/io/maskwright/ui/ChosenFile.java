package io.maskwright.ui;

import io.maskwright.core.job.AtomicFile;
import io.maskwright.ui.kit.FileDialogs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Stands in for the system's dialogs, in which the user picks this path. */
public record ChosenFile(Path path) implements FileDialogs {
    @Override
    public Optional<Path> open(String title, String... patterns) {
        return Optional.of(path);
    }

    @Override
    public Optional<Path> save(String title, String suggestedName) {
        return Optional.of(path);
    }

    @Override
    public Optional<Path> folder(String title) {
        return Optional.of(path);
    }

    /** Leaves a copy beside the chosen path, where a test can see what was shown. */
    @Override
    public void show(Path file) {
        try {
            AtomicFile.write(path.resolveSibling("shown.html"), Files.readAllBytes(file));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
