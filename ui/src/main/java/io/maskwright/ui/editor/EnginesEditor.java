package io.maskwright.ui.editor;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.EngineKind;
import io.maskwright.core.library.Engines;
import io.maskwright.ui.engines.EngineFormView;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.library.Submission;
import io.maskwright.ui.library.SubmissionView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Chooses the engines that run the job, tests them, and registers new ones. */
final class EnginesEditor implements Editor {
    private final Services services;
    private final EditedJob job;
    private final Engines engines;
    private final Map<Engine, CheckBox> choices = new LinkedHashMap<>();
    private final VBox cards = Layouts.column();
    private final VBox registration = Layouts.column();
    private final BooleanProperty registering = new SimpleBooleanProperty();
    private final Node view;

    EnginesEditor(Services services, EditedJob job) {
        this.services = services;
        this.job = job;
        this.engines = services.maskwright().library().engines();
        Theme.addStylesheet(cards, "editor");
        // The form has the step to itself, so that its buttons are in sight.
        view = Layouts.scrolling(Layouts.column(
                Controls.shownWhile(registering.not(), cards), Controls.shownWhile(registering, registration)));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        Job asked = job.get();
        services.attempt("editor.engines.failed", () -> engines.listFor(asked), found -> {
            choices.clear();
            cards.getChildren().setAll(found.stream().map(this::card).toList());
            cards.getChildren().add(Layouts.row(Controls.button("engines.add", Feather.PLUS, this::register)));
            showChoice();
        });
    }

    private void register() {
        EngineFormView form = new EngineFormView(services, Optional.empty());
        Button discard = Controls.button(
                "library.discard",
                Feather.X,
                () -> {
                    form.submission().cancel();
                    registering.set(false);
                },
                Styles.FLAT);
        Button save = form.saveButton(saved -> {
            registering.set(false);
            choose(saved, true);
            enter();
        });
        registration
                .getChildren()
                .setAll(Layouts.card(
                        Layouts.row(
                                Controls.stretched(Controls.label(Texts.get("engines.new"), "panel-title")), discard),
                        form,
                        Layouts.row(new SubmissionView(form.submission()), form.testButton(), save)));
        registering.set(true);
    }

    private void choose(Engine engine, boolean chosen) {
        job.edit(current -> engines.choosing(current, engine, chosen));
        showChoice();
    }

    private void showChoice() {
        choices.forEach((engine, box) -> box.setSelected(engines.runs(engine, job.get())));
    }

    private Node card(Engine engine) {
        EngineKind kind = engines.kindOf(engine);
        String address = kind.inJob(engine).map(JobEngine::address).orElse("");
        CheckBox choice = new CheckBox(engine.name().isEmpty() ? kind.label() : engine.name());
        choice.setId("engine-" + choices.size());
        choice.setMnemonicParsing(false);
        choice.setOnAction(event -> choose(engine, choice.isSelected()));
        choices.put(engine, choice);
        Submission test = new Submission();
        Button button = Controls.button(
                "editor.engines.test",
                Feather.ZAP,
                () -> test.run(cancellation -> kind.test(engine, cancellation), test::succeed));
        button.setId(choice.getId() + "-test");
        button.setMnemonicParsing(false);
        HBox heading = Layouts.row(
                Controls.stretched(Controls.explained(
                        choice,
                        engine.builtIn()
                                ? kind.description()
                                : Texts.get("editor.engines.at", kind.label(), address, kind.description()))),
                button);
        heading.getStyleClass().add("engine");
        return Layouts.card(
                heading,
                Controls.shownWhile(
                        test.busy()
                                .flatMap(busy ->
                                        test.result().map(result -> true).orElse(busy)),
                        new SubmissionView(test)));
    }
}
