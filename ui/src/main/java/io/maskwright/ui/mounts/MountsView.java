package io.maskwright.ui.mounts;

import atlantafx.base.theme.Styles;
import io.maskwright.core.library.Mount;
import io.maskwright.core.library.MountStatus;
import io.maskwright.core.library.Mounts;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.Sizes;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.EmptyState;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Mounts screen. */
public final class MountsView extends StackPane {
    private final Services services;
    private final Mounts mounts;
    private final Listing<Mount> listing;

    public MountsView(Services services) {
        this.services = services;
        mounts = services.maskwright().library().mounts();
        listing = new Listing<>(mounts::list, Mount::name);
        Node empty = new EmptyState(
                Feather.HARD_DRIVE,
                "mounts.empty",
                Controls.button("mounts.first", listing::startAdding, Styles.ACCENT));
        getChildren()
                .add(Layouts.page(
                        "mounts",
                        new ListingView<>(
                                "mounts.list",
                                listing,
                                mount -> ListingView.Summary.of(mount.path()),
                                this::editor,
                                empty),
                        Controls.button("mounts.add", Feather.PLUS, listing::startAdding)));
    }

    private Node editor(Optional<Mount> entry) {
        MountViewModel model = new MountViewModel(mounts, entry);
        VBox status = Layouts.column();
        model.status.subscribe(found -> status.getChildren().setAll(found == null ? List.of() : describe(found)));
        EditorPane pane = new EditorPane(
                        entry.map(Mount::name).orElse(Texts.get("mounts.new")),
                        Inputs.text("library.name", model.name).error(model.saving.error(FieldProblem.NAME)),
                        Inputs.text(
                                        "mounts.folder",
                                        model.path,
                                        Inputs.browse(
                                                model.path,
                                                () -> services.files().folder(Texts.get("mounts.folder"))))
                                .hint(Texts.get("mounts.folder.hint"))
                                .error(model.saving.error(Mounts.PATH_FIELD)),
                        status)
                .footer(
                        model.saving,
                        Controls.button("mounts.look", Feather.REFRESH_CW, model::look),
                        Controls.button("library.save", () -> model.save(listing::show), Styles.ACCENT));
        Shown.each(pane, model::look);
        return pane.of(services, "mounts.delete", listing, entry, mounts::usages, mounts::delete);
    }

    private static List<Node> describe(MountStatus status) {
        Tone tone = status.state() == MountStatus.State.READY ? Tone.SUCCESS : Tone.WARNING;
        Label state = Controls.label(Texts.of("mounts.state", status.state()));
        state.setId("mounts-state");
        state.setGraphic(tone.icon());
        if (status.state() == MountStatus.State.MISSING) {
            return List.of(state);
        }
        ProgressBar used = new ProgressBar(1 - status.freeBytes() / (double) Math.max(1, status.totalBytes()));
        used.setMaxWidth(Double.MAX_VALUE);
        used.setAccessibleText(Texts.get("mounts.used"));
        VBox space = Inputs.fact(
                "mounts.space",
                Texts.get("mounts.free", Sizes.text(status.freeBytes()), Sizes.text(status.totalBytes())));
        space.getChildren().add(used);
        return List.of(
                state,
                space,
                Layouts.halves(
                        Inputs.fact("mounts.file-system", status.fileSystem()),
                        Inputs.fact("mounts.permissions", status.permissions())));
    }
}
