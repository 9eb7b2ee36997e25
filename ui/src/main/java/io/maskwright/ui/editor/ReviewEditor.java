package io.maskwright.ui.editor;

import atlantafx.base.theme.Styles;
import io.maskwright.core.library.Inspections;
import io.maskwright.core.problem.Finding;
import io.maskwright.ui.execution.Consent;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Tables;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.library.Inputs;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The pre-checks on the left; on the right, what a run needs from her and what it would replace. */
final class ReviewEditor implements Editor {

    private final ReviewViewModel model;
    private final EditedJob job;
    private final HBox view;

    ReviewEditor(ReviewViewModel model, EditedJob job, Consumer<Step> goTo) {
        this.model = model;
        this.job = job;
        VBox side = Layouts.column(approval(), replaced(), command());
        if (job.isNew()) {
            side.getChildren().add(0, model.name().row());
        }
        view = Layouts.halves(checks(goTo), Layouts.scrolling(side));
        Theme.addStylesheet(view, "editor");
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        model.name().suggest();
        model.check();
    }

    @Override
    public void commit(Consumer<Boolean> valid) {
        if (job.isNew()) {
            model.name().commit(valid);
        } else {
            valid.accept(true);
        }
    }

    private Region checks(Consumer<Step> goTo) {
        Label verdict = Controls.label(
                model.review()
                        .map(review -> Texts.get(
                                "editor.review.verdict",
                                review.count(Finding.Severity.FAILED),
                                review.count(Finding.Severity.WARNING)))
                        .orElse(Texts.get("editor.review.checking")),
                "panel-title");
        verdict.setId("verdict");
        Button again = Controls.button("editor.review.again", Feather.REFRESH_CW, model::check, Styles.SMALL);
        again.disableProperty().bind(model.review().map(done -> false).orElse(true));
        return Layouts.card(
                Layouts.row(Controls.stretched(verdict), again),
                Layouts.tall(Layouts.scrolling(new FindingList(model.review(), goTo))));
    }

    private Node approval() {
        Label counts = Controls.wrapping(Controls.label(
                model.review()
                        .map(Review::counts)
                        .map(columns -> Texts.get(
                                "editor.review.counts",
                                columns.proposed() + columns.confirmed(),
                                columns.kept(),
                                columns.nothingFound())),
                "hint"));
        Node card = Layouts.card(
                Texts.get("editor.review.approval"),
                counts,
                Inputs.text(
                                "editor.review.approver",
                                model.approver,
                                Controls.button("editor.review.approve", model::approve, Styles.ACCENT))
                        .error(model.approvalError));
        return Controls.shownWhile(model.review().map(Review::lacksApproval).orElse(false), card);
    }

    private Node replaced() {
        ObservableList<Inspections.ReplacedTable> rows = FXCollections.observableArrayList();
        model.review().map(Review::replaced).orElse(List.of()).subscribe(found -> rows.setAll(found));
        TableView<Inspections.ReplacedTable> table = Tables.of("editor.review.replaced", rows);
        Tables.column(table, "editor.tables.name", 220, row -> row.name().toString());
        Tables.figures(Tables.column(
                table,
                "editor.review.rows",
                130,
                row -> row.exact() ? Texts.number(row.rows()) : Texts.get("editor.review.about", row.rows())));
        ObservableValue<Consent> consent =
                model.review().map(review -> review.consent().orElse(null));
        Label title = Controls.wrapping(Controls.label(
                model.review()
                        .map(review -> review.consent()
                                .map(needed -> Texts.of(
                                        "editor.review.consent",
                                        needed,
                                        review.replaced().stream()
                                                .mapToLong(Inspections.ReplacedTable::rows)
                                                .sum(),
                                        review.replaced().size()))
                                .orElse("")),
                "panel-title"));
        TextField typed = Inputs.bound(new TextField(), model.typedTarget);
        typed.setId("typed-target");
        Label prompt = Controls.wrapping(
                Controls.label(consent.map(needed -> Texts.get("question.type", model.targetName()))));
        prompt.setLabelFor(typed);
        typed.accessibleTextProperty().bind(prompt.textProperty());
        VBox card = Layouts.card(title, Controls.shownWhile(Bindings.isNotEmpty(rows), table));
        if (job.isNew()) {
            card.getChildren().add(Controls.styled("form-row", new VBox(prompt, typed)));
        }
        return Controls.shownWhile(consent.map(needed -> true).orElse(false), card);
    }

    private Node command() {
        TextField command = new TextField();
        command.setEditable(false);
        command.getStyleClass().add("code");
        command.textProperty().bind(model.command());
        return new FormRow(
                "editor.review.command",
                command,
                Controls.iconButton("editor.review.copy", Feather.COPY, () -> Controls.copy(command.getText())));
    }
}
