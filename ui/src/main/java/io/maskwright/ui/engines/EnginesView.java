package io.maskwright.ui.engines;

import atlantafx.base.theme.Styles;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.EngineKind;
import io.maskwright.core.library.Engines;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.FieldRows;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Engines screen. It offers registration only once core has a kind that can be registered. */
public final class EnginesView extends StackPane {
    private final Services services;
    private final Engines engines;
    private final Listing<Engine> listing;

    public EnginesView(Services services) {
        this.services = services;
        engines = services.maskwright().library().engines();
        listing = new Listing<>(engines::list, Engine::name);
        BooleanProperty registrable = new SimpleBooleanProperty();
        services.attempt("library.unreadable", engines::kinds, kinds -> registrable.set(!kinds.isEmpty()));
        getChildren()
                .add(Layouts.page(
                        "engines",
                        new ListingView<>("engines.list", listing, EnginesView::summary, this::editor, new Region()),
                        Controls.shownWhile(
                                registrable, Controls.button("engines.add", Feather.PLUS, listing::startAdding))));
    }

    private static ListingView.Summary summary(Engine engine) {
        return engine.builtIn()
                ? ListingView.Summary.of(Texts.get("engines.built-in"), Tone.ACCENT.pill(Texts.get("engines.default")))
                : ListingView.Summary.of(engine.kind());
    }

    private Node editor(Optional<Engine> entry) {
        List<EngineKind> kinds =
                entry.map(engine -> List.of(engines.kindOf(engine))).orElseGet(engines::kinds);
        EngineViewModel model = new EngineViewModel(engines, kinds.get(0), entry);
        Label description = Controls.wrapping(Controls.label(model.kind.map(EngineKind::description)));
        Button test = Controls.button("library.test", Feather.ZAP, model::test);
        if (entry.filter(Engine::builtIn).isPresent()) {
            model.test();
            return new EditorPane(entry.get().name(), description)
                    .usedBy(() -> engines.usages(entry.get()))
                    .footer(model.submission, test);
        }
        FieldRows rows = new FieldRows(model.values, model.submission, services.files());
        VBox fields = Layouts.column();
        model.kind.subscribe(kind -> fields.getChildren().setAll(rows.of(kind.fields())));
        return new EditorPane(
                        entry.map(Engine::name).orElse(Texts.get("engines.new")),
                        Layouts.halves(
                                Inputs.text("library.name", model.name)
                                        .error(model.submission.error(FieldProblem.NAME)),
                                new FormRow("engines.kind", Inputs.choice(kinds, model.kind, EngineKind::name))),
                        description,
                        fields)
                .footer(
                        model.submission,
                        test,
                        Controls.button("library.save", () -> model.save(listing::show), Styles.ACCENT))
                .of(services, "engines.delete", listing, entry, engines::usages, engines::delete);
    }
}
