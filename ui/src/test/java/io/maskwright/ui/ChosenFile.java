package io.maskwright.ui;

import io.maskwright.ui.kit.FileDialogs;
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
}
