package io.maskwright.ui.engines;

import atlantafx.base.theme.Styles;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.EngineKind;
import io.maskwright.core.library.Engines;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.FieldRows;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The form of an engine that is, or will be, registered. The Engines screen and the wizard place its buttons. */
public final class EngineFormView extends VBox {
    private final EngineViewModel model;
    private final FieldRows rows;

    public EngineFormView(Services services, Optional<Engine> saved) {
        Engines engines = services.maskwright().library().engines();
        List<EngineKind> kinds =
                saved.map(engine -> List.of(engines.kindOf(engine))).orElseGet(engines::kinds);
        model = new EngineViewModel(engines, kinds.get(0), saved);
        rows = new FieldRows(model.values, model.submission, services.files());
        VBox fields = Layouts.column();
        model.kind.subscribe(kind -> fields.getChildren().setAll(fieldsOf(kind)));
        getStyleClass().add("column");
        getChildren()
                .addAll(
                        Layouts.halves(
                                Inputs.text("library.name", model.name)
                                        .error(model.submission.error(FieldProblem.NAME)),
                                new FormRow("engines.kind", Inputs.choice(kinds, model.kind, EngineKind::label))),
                        Controls.wrapping(Controls.label(model.kind.map(EngineKind::description), Styles.TEXT_MUTED)),
                        fields);
    }

    public Submission submission() {
        return model.submission;
    }

    public Button testButton() {
        return Controls.button("library.test", Feather.ZAP, model::test);
    }

    public Button saveButton(Consumer<Engine> onSaved) {
        return Controls.button("library.save", () -> model.save(onSaved), Styles.ACCENT);
    }

    private List<Node> fieldsOf(EngineKind kind) {
        Predicate<FormField> rare = field -> field.need() == FormField.Need.ADVANCED;
        List<FormField> advanced = kind.fields().stream().filter(rare).toList();
        TitledPane folded = Layouts.folded(
                Texts.get("engines.advanced"), Layouts.column(rows.of(advanced).toArray(Node[]::new)));
        advanced.forEach(field -> model.submission.error(field.key()).subscribe(error -> {
            if (error != null && !error.isEmpty()) {
                folded.setExpanded(true);
            }
        }));
        List<Node> lines = new ArrayList<>(
                rows.of(kind.fields().stream().filter(rare.negate()).toList()));
        if (model.hasPassword()) {
            lines.add(Controls.hint(Texts.get("engines.password.kept")));
        }
        lines.add(folded);
        return lines;
    }
}
