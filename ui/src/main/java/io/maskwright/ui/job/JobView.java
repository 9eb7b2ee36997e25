package io.maskwright.ui.job;

import atlantafx.base.theme.Styles;
import io.maskwright.core.job.Job;
import io.maskwright.ui.editor.Step;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A saved job: its General tab, and a tab for each of the wizard's editors. */
public final class JobView extends VBox {
    public JobView(JobViewModel model, Runnable close) {
        Tab general = new Tab(Texts.get("job.general"), Layouts.scrolling(new GeneralView(model)));
        general.setId("tab-general");
        TabPane tabs = Layouts.tabs(general);
        for (Step step : Step.values()) {
            Tab tab = new Tab(step == Step.REVIEW ? Texts.get("job.checks") : step.title());
            tab.setId("tab-" + step.key());
            tab.setUserData(step);
            tabs.getTabs().add(tab);
        }
        tabs.getSelectionModel().selectedItemProperty().subscribe((left, tab) -> {
            if (tab.getUserData() instanceof Step step && tab.getContent() == null) {
                tab.setContent(model.editors().view(step));
            }
            model.tab().set((Step) tab.getUserData());
        });
        model.tab().subscribe((left, step) -> tabs.getSelectionModel().select(step == null ? 0 : step.number()));
        Label title = Controls.stretched(Controls.label(model.job().property().map(Job::name), "page-title"));
        Label unsaved = Tone.WARNING.pill(Texts.get("job.unsaved"));
        unsaved.setId("job-unsaved");
        unsaved.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Layouts.row(
                                Controls.iconButton("job.back", Feather.ARROW_LEFT, () -> model.leave(close)),
                                title,
                                Controls.shownWhile(model.unsaved(), unsaved),
                                Controls.button("job.save", model::save),
                                Controls.button("job.run", Feather.PLAY, model::run, Styles.ACCENT)),
                        Layouts.tall(tabs));
        getStyleClass().add("page");
        KeyCombination save = KeyCombination.valueOf("Shortcut+S");
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (save.match(key)) {
                model.save();
                key.consume();
            }
        });
    }
}
