package io.maskwright.ui.editor;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.library.Inspections;
import io.maskwright.core.library.Library;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.ui.connectors.ConnectorForm;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The source and the target, side by side. */
final class ConnectorsEditor implements Editor {
    private final Services services;
    private final EditedJob job;
    private final DatabaseChoice source;
    private final DatabaseChoice target;
    private final ObjectProperty<List<SavedConnector>> saved = new SimpleObjectProperty<>(List.of());
    private final Node view;

    ConnectorsEditor(Services services, EditedJob job) {
        this.services = services;
        this.job = job;
        Library library = services.maskwright().library();
        Job.Endpoints known = job.get().connector();
        source = new DatabaseChoice(
                library,
                Inspections.Purpose.SOURCE,
                EditedJob.hasDatabases(job.get()) ? known.source() : null,
                job.typedSource());
        target = new DatabaseChoice(library, Inspections.Purpose.TARGET, known.givenTarget(), job.typedTarget());
        view = Layouts.halves(
                card("source", new ReadOnlyStringWrapper("editor.connectors.source.hint"), source),
                card(
                        "target",
                        job.property()
                                .map(current -> EditedJob.masksItsSource(current)
                                        ? "editor.connectors.target.inPlace"
                                        : "editor.connectors.target.hint"),
                        target));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        services.attempt(
                "editor.connectors.failed",
                () -> services.maskwright().library().connectors().list(),
                found -> {
                    saved.set(found);
                    source.recognise(found);
                    target.recognise(found);
                });
    }

    /** Tries the target even if the source is wrong, so that both faults show at once. */
    @Override
    public void commit(Consumer<Boolean> valid) {
        // A saved job may do without a target: it masks in place, or each run names one.
        if (!job.isNew() && job.get().connector().givenTarget() == null && target.isUntouched()) {
            source.commit(from -> {
                from.ifPresent(endpoint -> take(new Job.Endpoints(endpoint, null)));
                valid.accept(from.isPresent());
            });
            return;
        }
        source.commit(from -> target.commit(to -> {
            boolean both = from.isPresent() && to.isPresent();
            if (both) {
                take(new Job.Endpoints(from.get(), to.get()));
            }
            valid.accept(both);
        }));
    }

    @Override
    public ObservableValue<Boolean> busy() {
        return source.form()
                .submission()
                .busy()
                .flatMap(first -> target.form().submission().busy().map(second -> first || second));
    }

    private void take(Job.Endpoints endpoints) {
        Endpoint before = job.get().connector().source();
        boolean moved = !before.safeUrl().equals(endpoints.source().safeUrl());
        if (moved) {
            job.needsDiscovery().set(true);
        }
        if (moved && job.isNew()) {
            // What was chosen and found in another database says nothing about this one.
            job.edit(current -> current.withDataInfo(List.of())
                    .withRelationships(List.of())
                    .withSubset(List.of())
                    .withDiscovery(DiscoverySettings.DEFAULT));
            job.unticked().set(List.of());
        }
        if (job.isNew() && before.production() && !endpoints.source().production()) {
            job.edit(current -> current.withRequireApproval(false));
        }
        job.edit(current -> current.movedTo(endpoints));
    }

    private Region card(String role, ObservableValue<String> hintKey, DatabaseChoice choice) {
        MenuButton picker = new MenuButton(Texts.get("editor.connectors.saved"));
        picker.setId("saved-" + role);
        picker.getStyleClass().add(Styles.SMALL);
        picker.setMinWidth(Region.USE_PREF_SIZE);
        saved.subscribe(connectors -> picker.getItems()
                .setAll(connectors.stream()
                        .filter(choice::allows)
                        .map(connector -> Controls.menuItem(
                                Texts.get("editor.connectors.item", connector.name(), connector.database()),
                                () -> choice.pick(connector)))
                        .toList()));
        picker.visibleProperty().bind(Bindings.isNotEmpty(picker.getItems()));
        Label title = Controls.label(Texts.get("editor.connectors." + role), "panel-title");
        title.setMinWidth(Region.USE_PREF_SIZE);
        HBox heading = Layouts.row(title, Controls.stretched(Controls.label(hintKey.map(Texts::get), "hint")), picker);
        VBox card = Layouts.card(
                heading, Layouts.tall(Layouts.scrolling(new ConnectorForm(choice.form(), services.files()))));
        card.setId(role);
        return card;
    }
}
