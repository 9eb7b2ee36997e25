package io.maskwright.ui.mounts;

import io.maskwright.core.library.Mount;
import io.maskwright.core.library.MountStatus;
import io.maskwright.core.library.Mounts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Submission;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** One mount as she types it, and what its folder offers. */
final class MountViewModel {
    final StringProperty name = new SimpleStringProperty("");
    final StringProperty path = new SimpleStringProperty("");
    final ObjectProperty<MountStatus> status = new SimpleObjectProperty<>();
    final Submission saving = new Submission();

    private final Submission looking = new Submission();
    private final Mounts mounts;
    private final Optional<Mount> saved;

    MountViewModel(Mounts mounts, Optional<Mount> saved) {
        this.mounts = mounts;
        this.saved = saved;
        name.set(saved.map(Mount::name).orElse(""));
        path.set(saved.map(Mount::path).orElse(""));
        name.subscribe(saving::clear);
        path.subscribe((before, now) -> {
            saving.clear();
            look();
        });
    }

    /** Measures the folder again: space and shares come and go. */
    void look() {
        String folder = path.get().strip();
        status.set(null);
        looking.cancel();
        if (!folder.isEmpty()) {
            looking.run(unused -> MountStatus.of(Path.of(folder)), status::set);
        }
    }

    void save(Consumer<Mount> onSaved) {
        String typedName = name.get();
        String typedPath = path.get();
        saving.change(() -> mounts.save(saved.map(Mount::name).orElse(null), typedName, typedPath), mount -> {
            saving.succeed(Texts.get("library.saved"));
            onSaved.accept(mount);
        });
    }
}
