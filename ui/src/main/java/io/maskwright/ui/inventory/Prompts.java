package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.Counts;
import io.maskwright.core.review.AlgorithmFit;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Theme;
import io.maskwright.ui.kit.Tone;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.control.TextField;

/** The steps of the review that ask her something first. */
final class Prompts {
    private final InventoryViewModel model;
    private final Services services;
    private String lastReason = "";
    private String approver = System.getProperty("user.name", "");

    Prompts(InventoryViewModel model, Services services) {
        this.model = model;
        this.services = services;
    }

    void mask() {
        List<ColumnName> columns = model.grid().selectedColumns();
        if (columns.isEmpty()) {
            return;
        }
        AlgorithmFit fit = model.source().fit().getValue();
        AlgorithmPicker picker = new AlgorithmPicker(
                fit.algorithmsFor(model.open().withFollowers(columns)),
                Field.ALGORITHM.text(model.open().inventory().row(columns.get(0))));
        ask(
                "inventory.mask",
                picker,
                picker.chosen().map(algorithm -> false).orElse(true),
                () -> model.decisions().mask(columns, picker.chosen().getValue()),
                Words.subject(columns),
                Texts.get(fit.equals(AlgorithmFit.UNKNOWN) ? "inventory.mask.unchecked" : "inventory.mask.checked"));
        Platform.runLater(picker.firstField()::requestFocus);
    }

    void keep() {
        List<ColumnName> columns = model.grid().selectedColumns();
        if (columns.isEmpty()) {
            return;
        }
        String given = model.open().inventory().row(columns.get(0)).reason();
        if (given == null && !model.decisions().needReason(columns)) {
            model.decisions().keep(columns, null);
            return;
        }
        TextField reason = new TextField(given == null ? lastReason : given);
        ask(
                "inventory.keep",
                new FormRow("inventory.keep.reason", reason).hint(Texts.get("inventory.keep.hint")),
                reason.textProperty().map(String::isBlank),
                () -> {
                    lastReason = reason.getText().strip();
                    model.decisions().keep(columns, lastReason);
                },
                Words.subject(model.open().withFollowers(columns)));
        Platform.runLater(reason::requestFocus);
    }

    void approve() {
        Counts counts = model.open().counts().getValue();
        if (counts.undecided() > 0) {
            model.grid().goToUndecided(1);
            model.notices()
                    .post(
                            Tone.ACCENT,
                            "inventory.approval.early",
                            Texts.get("inventory.approval.early.text", counts.undecided()));
            return;
        }
        TextField name = new TextField(approver);
        ask(
                "inventory.approve",
                Layouts.column(
                        new DecisionCounts(model.open().rows().getValue(), true),
                        new FormRow("inventory.approve.name", name).hint(Texts.get("inventory.approve.hint"))),
                name.textProperty().map(String::isBlank),
                () -> {
                    approver = name.getText();
                    model.signature().approve(approver);
                },
                counts.total(),
                counts.proposed() + counts.confirmed(),
                counts.kept() + counts.nothingFound());
        Platform.runLater(name::requestFocus);
    }

    void showApproval(String record) {
        services.questions().tell(Texts.get("inventory.approval.record"), record);
    }

    void export(String extension) {
        services.files()
                .save(Texts.get("inventory.export.title"), model.exchange().suggestedName(extension))
                .map(file -> String.valueOf(file.getFileName()).contains(".") ? file : withExtension(file, extension))
                .ifPresent(model.exchange()::export);
    }

    void importSheet() {
        services.files()
                .open(Texts.get("inventory.import.choose"), "*.xlsx", "*.csv")
                .ifPresent(file -> model.exchange().read(file, this::showDiff));
    }

    private void showDiff(Exchange.Pending pending) {
        ask(
                "inventory.import",
                new ImportDiff(pending.imported()),
                new SimpleBooleanProperty(false),
                () -> model.exchange().apply(pending),
                pending.file().getFileName(),
                pending.imported().changes().size());
    }

    private void ask(String key, Parent form, ObservableValue<Boolean> blocked, Runnable onYes, Object... values) {
        Theme.addStylesheet(form, "inventory");
        services.questions().fillIn(key, form, blocked, onYes, values);
    }

    /** Not every system's dialog adds it. */
    private static Path withExtension(Path file, String extension) {
        return file.resolveSibling(file.getFileName() + "." + extension);
    }
}
