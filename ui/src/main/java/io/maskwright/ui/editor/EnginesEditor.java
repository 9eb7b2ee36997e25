package io.maskwright.ui.editor;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.Job;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.EngineKind;
import io.maskwright.core.library.Engines;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.library.Submission;
import io.maskwright.ui.library.SubmissionView;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows the engines that run the job, each with Test. */
final class EnginesEditor implements Editor {
    private final Services services;
    private final EditedJob job;
    private final VBox cards = Layouts.column();
    private final Node view = Layouts.scrolling(cards);

    EnginesEditor(Services services, EditedJob job) {
        this.services = services;
        this.job = job;
        Theme.addStylesheet(cards, "editor");
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        Job asked = job.get();
        Engines engines = services.maskwright().library().engines();
        services.attempt(
                "editor.engines.failed",
                () -> engines.list().stream()
                        .map(engine -> Map.entry(engine, engines.kindOf(engine)))
                        .filter(entry -> engines.runs(entry.getKey(), asked))
                        .toList(),
                found -> cards.getChildren()
                        .setAll(found.stream()
                                .map(entry -> card(entry.getKey(), entry.getValue()))
                                .toList()));
    }

    private static Node card(Engine engine, EngineKind kind) {
        Submission test = new Submission();
        Button button = Controls.button(
                "editor.engines.test",
                Feather.ZAP,
                () -> test.run(cancellation -> kind.test(engine, cancellation), test::succeed));
        VBox words = new VBox(
                4,
                Layouts.row(
                        Controls.label(engine.name(), "panel-title"),
                        Tone.ACCENT.pill(Texts.get("editor.engines.chosen"))),
                Controls.wrapping(Controls.label(kind.description(), Styles.TEXT_MUTED)));
        HBox heading = Layouts.row(Controls.badge(Feather.CPU), Controls.stretched(words));
        heading.getStyleClass().add("engine");
        return Layouts.card(heading, Layouts.row(button, new SubmissionView(test)));
    }
}
