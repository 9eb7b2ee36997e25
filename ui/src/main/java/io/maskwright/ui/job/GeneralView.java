package io.maskwright.ui.job;

import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.ui.editor.EditedJob;
import io.maskwright.ui.editor.Step;
import io.maskwright.ui.execution.TargetName;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Wording;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A job at a glance. */
final class GeneralView extends VBox {
    GeneralView(JobViewModel model) {
        ObservableValue<Job> job = model.job().property();
        CheckBox approval = new CheckBox(Texts.get("job.approval"));
        approval.setId("job-approval");
        job.map(Job::requireApproval).subscribe(approval::setSelected);
        approval.setOnAction(event -> model.job().edit(current -> current.withRequireApproval(approval.isSelected())));
        CheckBox verify = new CheckBox(Texts.get("job.verify"));
        verify.setId("job-verify");
        job.map(Job::verify).subscribe(verify::setSelected);
        verify.setOnAction(event -> model.job().edit(current -> current.withVerify(verify.isSelected())));
        TextField file = new TextField(model.file().toString());
        file.setEditable(false);
        getChildren()
                .addAll(
                        Layouts.halves(model.editors().review().name().row(), new FormRow("job.file", file)),
                        Layouts.halves(
                                fact(
                                        model,
                                        "source",
                                        Step.CONNECTORS,
                                        current -> database(current.connector().source())),
                                fact(
                                        model,
                                        "target",
                                        Step.CONNECTORS,
                                        current -> EditedJob.masksItsSource(current)
                                                ? Texts.get("job.target.inPlace")
                                                : database(current.connector().givenTarget()))),
                        Layouts.halves(
                                fact(
                                        model,
                                        "tables",
                                        Step.DATA_SET,
                                        current -> Texts.get(
                                                "job.tables.count",
                                                current.dataInfo().size())),
                                card(model, "columns", Step.INVENTORY, columns(model))),
                        Layouts.halves(
                                fact(
                                        model,
                                        "mount",
                                        Step.MOUNT,
                                        current -> current.mount() == null
                                                ? Texts.get("job.mount.none")
                                                : current.mount().path()),
                                fact(
                                        model,
                                        "store",
                                        Step.RESTARTABILITY,
                                        current -> Texts.get(
                                                current.restartability().enabled() ? "job.store.on" : "job.store.off",
                                                current.restartability().tableName()))),
                        Layouts.halves(
                                Controls.explained(approval, Texts.get("job.approval.hint")),
                                Controls.explained(verify, Texts.get("job.verify.hint"))));
        getStyleClass().add("column");
    }

    private static Region fact(JobViewModel model, String name, Step step, Function<Job, String> value) {
        return card(model, name, step, model.job().property().map(value));
    }

    private static Region card(JobViewModel model, String name, Step step, ObservableValue<String> value) {
        Label caption = Controls.label(Texts.get("job." + name), "field-label");
        Button change = Controls.iconButton(
                "job.change", Feather.EDIT_2, () -> model.tab().set(step));
        change.setAccessibleText(Texts.get("job.change.what", caption.getText()));
        return Layouts.card(Layouts.row(Controls.stretched(new VBox(4, caption, Controls.label(value))), change));
    }

    private static String database(@Nullable Endpoint endpoint) {
        if (endpoint == null) {
            return Texts.get("job.target.none");
        }
        String place = TargetName.place(endpoint.safeUrl());
        return endpoint.environment() == null ? place : Texts.get("job.database", place, endpoint.environment());
    }

    /** Counting thousands of columns takes a while, so it is done in the background, and only while this tab is in front. */
    private static ObservableValue<String> columns(JobViewModel model) {
        StringProperty text = new SimpleStringProperty("");
        Latest counting = new Latest();
        Runnable count = () -> {
            Job job = model.job().get();
            if (model.tab().get() == null) {
                counting.ask(
                        () -> Inventory.of(job).counts(),
                        counts -> text.set(Texts.get(
                                "job.columns.count",
                                counts.proposed() + counts.confirmed(),
                                counts.total(),
                                counts.undecided())),
                        failure -> text.set(Wording.of(failure)));
            }
        };
        model.job().property().subscribe(job -> count.run());
        model.tab().subscribe((left, entered) -> count.run());
        return text;
    }
}
