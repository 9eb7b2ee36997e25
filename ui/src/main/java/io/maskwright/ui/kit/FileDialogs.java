package io.maskwright.ui.kit;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a file or a folder. Each answer is empty if she cancels. */
public interface FileDialogs {
    /** Offers the files that match a pattern such as {@code *.json}, or any file if none is given. */
    Optional<Path> open(String title, String... patterns);

    Optional<Path> save(String title, String suggestedName);

    Optional<Path> folder(String title);

    /** Opens a file in the program that the system has for it. */
    void show(Path file);
}
