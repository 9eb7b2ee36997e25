package io.maskwright.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Application;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's own dialogs. */
public final class SystemFileDialogs implements FileDialogs {
    private final Window owner;

    public SystemFileDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> open(String title, String... patterns) {
        FileChooser chooser = chooser(title);
        if (patterns.length > 0) {
            chooser.getExtensionFilters()
                    .addAll(
                            new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns),
                            new FileChooser.ExtensionFilter(Texts.get("chooser.all"), "*"));
        }
        return path(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> save(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return path(chooser.showSaveDialog(owner));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return path(chooser.showDialog(owner));
    }

    @Override
    public void show(Path file) {
        // The window is no Application, and only one of those can ask for the system's services.
        new Application() {
            @Override
            public void start(Stage unused) {
                throw new UnsupportedOperationException();
            }
        }.getHostServices().showDocument(file.toUri().toString());
    }

    private static FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        return chooser;
    }

    private static Optional<Path> path(@Nullable File chosen) {
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
