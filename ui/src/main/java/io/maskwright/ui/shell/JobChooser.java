package io.maskwright.ui.shell;

import io.maskwright.ui.kit.Texts;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The system's dialog for choosing a job file. */
public final class JobChooser {
    private final FileChooser chooser = new FileChooser();
    private final Window owner;

    public JobChooser(Window owner) {
        this.owner = owner;
        chooser.setTitle(Texts.get("chooser.title"));
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(Texts.get("chooser.jobs"), "*.json"),
                        new FileChooser.ExtensionFilter(Texts.get("chooser.all"), "*"));
    }

    public Optional<Path> choose() {
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }
}
