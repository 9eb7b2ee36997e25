package io.maskwright.ui.editor;

import io.maskwright.core.job.Job;
import io.maskwright.core.library.MountStatus;
import io.maskwright.core.problem.Sizes;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Whether the job stages its rows in a folder, and what that folder offers. */
final class MountViewModel {
    final BooleanProperty staged = new SimpleBooleanProperty();
    final StringProperty path = new SimpleStringProperty("");
    final StringProperty error = new SimpleStringProperty("");
    final ObjectProperty<MountStatus> status = new SimpleObjectProperty<>();

    private final EditedJob job;
    private final Latest looking = new Latest();

    MountViewModel(EditedJob job) {
        this.job = job;
        Job.Mount mount = job.get().mount();
        staged.set(mount != null);
        path.set(mount == null ? "" : mount.path());
        staged.subscribe((before, now) -> edited());
        path.subscribe((before, now) -> edited());
    }

    /** Looks at the folder afresh, and says whether the choice will do. */
    void check(Consumer<Boolean> valid) {
        looking.forget();
        status.set(null);
        error.set("");
        String folder = path.get().strip();
        if (!staged.get()) {
            valid.accept(true);
            return;
        }
        looking.ask(
                () -> Path.of(folder).isAbsolute()
                        ? Optional.of(MountStatus.of(Path.of(folder)))
                        : Optional.<MountStatus>empty(),
                found -> {
                    Optional<MountStatus> ready = found.filter(seen -> seen.state() == MountStatus.State.READY);
                    ready.ifPresentOrElse(
                            status::set,
                            () -> error.set(found.map(seen -> Texts.of("editor.mount.wrong", seen.state()))
                                    .orElse(Texts.get("editor.mount.wrong.relative"))));
                    valid.accept(ready.isPresent());
                },
                failure -> {
                    error.set(Texts.get("editor.mount.wrong.relative"));
                    valid.accept(false);
                });
    }

    ObservableValue<Boolean> busy() {
        return looking.waiting();
    }

    /** Holds null until the folder has been looked at. */
    ObservableValue<Notice> space() {
        return status.flatMap(found -> job.bytes().map(needed -> space(found, needed.longValue())));
    }

    private static Notice space(MountStatus status, long needed) {
        String free = Sizes.text(status.freeBytes());
        return new Notice(
                needed > status.freeBytes() ? Tone.WARNING : Tone.SUCCESS,
                needed == 0
                        ? Texts.get("editor.mount.free", free)
                        : Texts.get("editor.mount.need", free, Sizes.text(needed)),
                Texts.get("editor.mount.facts", status.fileSystem(), status.permissions()),
                "");
    }

    private void edited() {
        String folder = path.get().strip();
        job.edit(current -> current.withMount(staged.get() && !folder.isEmpty() ? new Job.Mount(folder) : null));
        if (staged.get() && folder.isEmpty()) {
            looking.forget();
            status.set(null);
        } else {
            check(valid -> {});
        }
    }
}
