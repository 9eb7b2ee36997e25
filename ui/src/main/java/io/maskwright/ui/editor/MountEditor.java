package io.maskwright.ui.editor;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;

/** Chooses between streaming, and staging in a folder. */
final class MountEditor implements Editor {
    private final Services services;
    private final MountViewModel model;
    private final MenuButton saved = new MenuButton(Texts.get("editor.mount.saved"));
    private final EditedJob job;
    private final RadioButton none;
    private final RadioButton folder;
    private final Label reason = Controls.hint("");
    private final Node view;

    MountEditor(Services services, EditedJob job) {
        this.services = services;
        this.job = job;
        this.model = new MountViewModel(job);
        ToggleGroup choice = new ToggleGroup();
        none = option("none", choice);
        folder = option("folder", choice);
        choice.selectToggle(model.staged.get() ? folder : none);
        model.staged.bind(folder.selectedProperty());
        saved.setMinWidth(Region.USE_PREF_SIZE);
        Node path = Inputs.text(
                        "editor.mount.path",
                        model.path,
                        Controls.shownWhile(Bindings.isNotEmpty(saved.getItems()), saved),
                        Inputs.browse(model.path, () -> services.files().folder(Texts.get("editor.mount.path"))))
                .hint(Texts.get("editor.mount.path.hint"))
                .error(model.error);
        view = Layouts.scrolling(Layouts.column(
                Controls.shownWhile(reason.textProperty().isNotEmpty(), reason),
                Layouts.card(Controls.explained(none, Texts.get("editor.mount.none.hint"))),
                Layouts.card(
                        Controls.explained(folder, Texts.get("editor.mount.folder.hint")),
                        Controls.shownWhile(model.staged, path),
                        new NoticeView(model.space()))));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        followEngines();
        if (!model.path.get().isEmpty()) {
            model.check(valid -> {});
        }
        services.attempt(
                "editor.mount.failed",
                () -> services.maskwright().library().mounts().list(),
                mounts -> saved.getItems()
                        .setAll(mounts.stream()
                                .map(mount -> Controls.menuItem(mount.name(), () -> model.path.set(mount.path())))
                                .toList()));
    }

    @Override
    public void commit(Consumer<Boolean> valid) {
        followEngines();
        model.check(valid);
    }

    @Override
    public ObservableValue<Boolean> busy() {
        return model.busy();
    }

    /** Servers need a mount, and Spark takes none. */
    private void followEngines() {
        boolean servers = job.get().runsOnServers();
        boolean spark = job.get().runsOnSpark();
        none.setDisable(servers);
        folder.setDisable(spark);
        reason.setText(servers || spark ? Texts.get(servers ? "editor.mount.needed" : "editor.mount.unused") : "");
        if (servers || spark) {
            (servers ? folder : none).setSelected(true);
        }
    }

    private static RadioButton option(String name, ToggleGroup choice) {
        RadioButton option = new RadioButton(Texts.get("editor.mount." + name));
        option.setId("mount-" + name);
        option.setToggleGroup(choice);
        return option;
    }
}
