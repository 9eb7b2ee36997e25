package io.maskwright.ui.execution;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Questions;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.progress.Pace;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.controlsfx.control.CheckListView;

/** Asks how to restart: continue, perhaps doing some tables again, or start over. */
final class RestartOptions {
    private static final double LIST_HEIGHT = 150;

    private final ToggleGroup modes = new ToggleGroup();
    private final List<Progress.TableRows> begun;
    private final CheckListView<String> redo;
    private final Job job;

    RestartOptions(Execution execution, Request request) {
        job = request.job().with(request.options());
        begun = execution.progress().tables().stream()
                .filter(table -> table.loadedRows() > 0 || Pace.loaded(table))
                .toList();
        redo = new CheckListView<>(FXCollections.observableList(
                begun.stream().map(Progress.TableRows::target).toList()));
    }

    void ask(Questions questions, BiConsumer<RunOptions.Mode, List<String>> restart) {
        boolean stored = job.restartability().enabled();
        // Starting over in place would mask rows twice.
        VBox form = Layouts.column(
                choice(RunOptions.Mode.CONTINUE, stored),
                choice(RunOptions.Mode.CLEAN, stored && !job.inPlace()),
                choice(RunOptions.Mode.OFF, !job.inPlace()));
        modes.selectToggle(modes.getToggles().get(stored ? 0 : 2));
        redo.setPrefHeight(LIST_HEIGHT);
        redo.getStyleClass().add(Styles.DENSE);
        redo.disableProperty().bind(modes.selectedToggleProperty().map(toggle -> !continues()));
        if (!begun.isEmpty() && !job.inPlace()) {
            form.getChildren().add(new FormRow("execution.options.redo", redo));
        }
        Label kept = Controls.label(
                Bindings.createStringBinding(
                        this::kept,
                        modes.selectedToggleProperty(),
                        redo.getCheckModel().getCheckedItems()),
                Styles.TEXT_BOLD);
        kept.setId("kept");
        form.getChildren().add(kept);
        questions.fillIn(
                "execution.options",
                form,
                new ReadOnlyBooleanWrapper(false),
                () -> restart.accept(
                        mode(), continues() ? List.copyOf(redo.getCheckModel().getCheckedItems()) : List.of()));
    }

    private Node choice(RunOptions.Mode mode, boolean possible) {
        RadioButton button = new RadioButton(Texts.of("execution.mode", mode));
        button.setId("mode-" + mode.name().toLowerCase(Locale.ROOT));
        button.setUserData(mode);
        button.setToggleGroup(modes);
        VBox choice = Controls.explained(button, Texts.of("execution.mode.hint", mode));
        choice.setDisable(!possible);
        return choice;
    }

    private RunOptions.Mode mode() {
        return (RunOptions.Mode) modes.getSelectedToggle().getUserData();
    }

    private boolean continues() {
        return mode() == RunOptions.Mode.CONTINUE;
    }

    private String kept() {
        Set<String> again = Set.copyOf(redo.getCheckModel().getCheckedItems());
        List<Progress.TableRows> kept = begun.stream()
                .filter(table -> continues() && !again.contains(table.target()))
                .toList();
        return Texts.get(
                "execution.options.kept",
                kept.size(),
                kept.stream().mapToLong(Progress.TableRows::loadedRows).sum());
    }
}
