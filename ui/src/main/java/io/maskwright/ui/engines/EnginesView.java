package io.maskwright.ui.engines;

import io.maskwright.core.library.Engine;
import io.maskwright.core.library.EngineKind;
import io.maskwright.core.library.Engines;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.library.EditorPane;
import io.maskwright.ui.library.Listing;
import io.maskwright.ui.library.ListingView;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The Engines screen.  */
public final class EnginesView extends StackPane {
    private final Services services;
    private final Engines engines;
    private final Listing<Engine> listing;

    public EnginesView(Services services) {
        this.services = services;
        engines = services.maskwright().library().engines();
        listing = new Listing<>(engines::list, Engine::name);

        getChildren()
                .add(Layouts.page(
                        "engines",
                        new ListingView<>("engines.list", listing, this::summary, this::editor, new Region()),
                        Controls.button("engines.add", Feather.PLUS, listing::startAdding)));
    }

    private ListingView.Summary summary(Engine engine) {
        return engine.builtIn()
                ? ListingView.Summary.of(Texts.get("engines.built-in"), Tone.ACCENT.pill(Texts.get("engines.default")))
                : ListingView.Summary.of(engines.kindOf(engine).label());
    }

    private Node editor(Optional<Engine> entry) {
        if (entry.filter(Engine::builtIn).isPresent()) {
            EngineKind kind = engines.kindOf(entry.get());
            EngineViewModel model = new EngineViewModel(engines, kind, entry);
            model.test();
            return new EditorPane(entry.get().name(), Controls.wrapping(Controls.label(kind.description())))
                    .usedBy(() -> engines.usages(entry.get()))
                    .footer(model.submission, Controls.button("library.test", Feather.ZAP, model::test));
        }
        EngineFormView form = new EngineFormView(services, entry);
        return new EditorPane(entry.map(Engine::name).orElse(Texts.get("engines.new")), form)
                .footer(form.submission(), form.testButton(), form.saveButton(listing::show))
                .of(services, "engines.delete", listing, entry, engines::usages, engines::delete);
    }
}
