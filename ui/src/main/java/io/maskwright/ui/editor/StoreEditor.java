package io.maskwright.ui.editor;

import io.maskwright.core.secrets.KeyInfo;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.NoticeView;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Shown;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The restartability store and the masking key. */
final class StoreEditor implements Editor {
    private final StoreViewModel model;
    private final Node view;

    StoreEditor(Services services, EditedJob job, Runnable showSettings) {
        model = new StoreViewModel(services, job);
        view = Layouts.scrolling(Layouts.column(store(), key(showSettings)));
        // She may come back from backing up the key.
        Shown.each(view, model::enter);
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        model.enter();
    }

    @Override
    public void commit(Consumer<Boolean> valid) {
        valid.accept(model.valid());
    }

    private Node store() {
        CheckBox enabled = new CheckBox(Texts.get("editor.store.enabled"));
        enabled.setId("store-enabled");
        enabled.selectedProperty().bindBidirectional(model.enabled);
        ComboBox<StoreViewModel.Place> place = Inputs.changing(model.places, model.place, StoreViewModel.Place::name);
        ComboBox<String> schema = Inputs.changing(
                model.schemas, model.schema, name -> name.isEmpty() ? Texts.get("editor.store.defaultSchema") : name);
        TextField environment = new TextField();
        environment.setEditable(false);
        environment.setFocusTraversable(false);
        environment.textProperty().bind(model.environment());
        VBox fields = Layouts.column(
                Layouts.halves(
                        new FormRow("editor.store.place", place), new FormRow("editor.store.environment", environment)),
                Layouts.halves(
                        new FormRow("editor.store.schema", schema).error(model.schemaError),
                        Inputs.text("editor.store.table", model.table).error(model.tableError())));
        fields.disableProperty().bind(model.enabled.not());
        return Layouts.card(Controls.explained(enabled, Texts.get("editor.store.enabled.hint")), fields);
    }

    private Node key(Runnable showSettings) {
        ComboBox<KeyInfo> key = Inputs.changing(
                model.keys, model.key, info -> Texts.get("editor.key.item", info.name(), info.fingerprint()));
        key.promptTextProperty().bind(model.keyPrompt());
        return Layouts.card(
                new FormRow("editor.key", key).hint(Texts.get("editor.key.hint")),
                new NoticeView(model.backup(), Controls.button("editor.key.backup", showSettings)));
    }
}
