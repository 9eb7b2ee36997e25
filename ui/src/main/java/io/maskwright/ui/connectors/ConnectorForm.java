package io.maskwright.ui.connectors;

import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.library.ConnectorDraft;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.FieldRows;
import io.maskwright.ui.library.Inputs;
import io.maskwright.ui.library.Submission;
import io.maskwright.ui.library.SubmissionView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The login form of any kind of database, made from the kind's own description. It fits half a small screen. */
public final class ConnectorForm extends VBox {
    private static final int PROPERTY_LINES = 3;

    private final ConnectorFormViewModel model;
    private final Submission submission;
    private final FileDialogs files;

    /** With its own line for Test. */
    public ConnectorForm(ConnectorFormViewModel model, FileDialogs files) {
        this(model, files, true);
    }

    ConnectorForm(ConnectorFormViewModel model, FileDialogs files, boolean withTest) {
        this.model = model;
        this.submission = model.submission();
        this.files = files;
        VBox ofKind = Layouts.column();
        model.kind.subscribe(kind -> ofKind.getChildren().setAll(fieldsOf(kind.loginForm())));
        getChildren()
                .addAll(
                        Layouts.halves(name(), environment()),
                        Layouts.halves(
                                new FormRow(
                                        "connectors.kind",
                                        Inputs.choice(Connectors.all(), model.kind, Connector::name)),
                                url()),
                        ofKind);
        if (withTest) {
            getChildren().add(Layouts.row(testButton(model), new SubmissionView(submission)));
        }
        getStyleClass().addAll("column", "connector-form");
    }

    /** Test, which turns into Stop while it waits. */
    static Button testButton(ConnectorFormViewModel model) {
        Button test = Controls.button("connectors.test", Feather.ZAP, () -> {
            if (model.testing.get()) {
                model.stopTest();
            } else {
                model.test();
            }
        });
        test.textProperty().bind(model.testing.map(testing -> Texts.get(testing ? "library.stop" : "connectors.test")));
        test.accessibleTextProperty().bind(test.textProperty());
        return test;
    }

    private FormRow name() {
        TextField name = Inputs.bound(new TextField(), model.name);
        name.setPromptText(Texts.get("connectors.name.prompt"));
        return new FormRow("connectors.name", name).error(submission.error(FieldProblem.NAME));
    }

    private FormRow environment() {
        ComboBox<String> environment = new ComboBox<>(FXCollections.observableArrayList(model.environments()));
        environment.setEditable(true);
        // The box would otherwise put its own value back into the editor.
        model.environment.subscribe(text -> {
            if (!environment.isFocused()) {
                environment.setValue(text);
            }
        });
        Inputs.bound(environment.getEditor(), model.environment);
        return new FormRow("connectors.environment", environment).error(submission.error(ConnectorDraft.ENVIRONMENT));
    }

    /** The text is taken away once it is understood, since it may hold a password. */
    private FormRow url() {
        TextField url = new TextField();
        url.setPromptText(Texts.get("connectors.url.prompt"));
        Runnable take = () -> {
            if (!url.getText().isBlank() && model.paste(url.getText())) {
                url.clear();
            }
        };
        url.textProperty().subscribe((before, now) -> {
            boolean pasted = now.length() > before.length() + 1;
            if (pasted) {
                Platform.runLater(take);
            }
        });
        url.setOnAction(event -> take.run());
        url.focusedProperty().subscribe((before, focused) -> take.run());
        return new FormRow("connectors.url", url).error(submission.error(ConnectorFormViewModel.URL_FIELD));
    }

    private List<Node> fieldsOf(LoginForm form) {
        FieldRows rows = new FieldRows(model.values, submission, files);
        Predicate<FormField> advanced = field -> field.need() == FormField.Need.ADVANCED;
        Predicate<FormField> choice = field -> field.type() == FormField.Type.CHOICE;
        List<Node> lines = new ArrayList<>(rows.of(only(form, advanced.negate().and(choice.negate()))));
        if (form.logsIn()) {
            lines.add(password());
        }
        lines.addAll(rows.of(only(form, advanced.negate().and(choice))));
        VBox rare = Layouts.column();
        rare.getChildren().addAll(rows.of(only(form, advanced)));
        if (form.logsIn()) {
            rare.getChildren().add(properties());
        }
        if (!rare.getChildren().isEmpty()) {
            TitledPane folded = Layouts.folded(Texts.get("connectors.advanced"), rare);
            folded.setId("connectors-advanced");
            Stream.concat(only(form, advanced).stream().map(FormField::key), Stream.of(LoginForm.PROPERTIES))
                    .forEach(key -> submission.error(key).subscribe(error -> {
                        if (error != null && !error.isEmpty()) {
                            folded.setExpanded(true);
                        }
                    }));
            lines.add(folded);
        }
        return lines;
    }

    private Node password() {
        ObservableValue<String> error = submission.error(LoginForm.PASSWORD);
        StackPane place = new StackPane();
        model.passwordSource.subscribe(
                source -> place.getChildren().setAll(passwordPlace(source).marked(error)));
        FormRow source = new FormRow(
                "connectors.password-source",
                Inputs.choice(
                        List.of(PasswordSource.values()),
                        model.passwordSource,
                        choice -> Texts.of("connectors.source", choice)));
        return Controls.styled("form-row", new VBox(Layouts.halves(source, place), FormRow.message(error)));
    }

    private FormRow passwordPlace(PasswordSource source) {
        return switch (source) {
            case TYPED, NONE -> {
                PasswordField field = new PasswordField();
                field.setDisable(source == PasswordSource.NONE);
                if (source == PasswordSource.TYPED) {
                    Inputs.bound(field, model.password)
                            .promptTextProperty()
                            .bind(model.savedPassword.map(saved -> Texts.get(
                                    saved.isEmpty() ? "connectors.password.new" : "connectors.password.saved")));
                }
                yield new FormRow("connectors.password", field);
            }
            case VARIABLE -> Inputs.text("connectors.variable", model.passwordPlace);
            case SECRET -> Inputs.text("connectors.secret", model.passwordPlace);
            case FILE ->
                Inputs.text(
                        "connectors.file",
                        model.passwordPlace,
                        Inputs.browse(model.passwordPlace, () -> files.open(Texts.get("connectors.file"))));
        };
    }

    private FormRow properties() {
        TextArea lines = Inputs.bound(new TextArea(), model.properties);
        lines.setPrefRowCount(PROPERTY_LINES);
        // A text area keeps Tab for itself, and moves on only for Ctrl+Tab.
        lines.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isControlDown()) {
                key.consume();
                lines.fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, key.isShiftDown(), true, false, false));
            }
        });
        lines.setPromptText(Texts.get("connectors.properties.prompt"));
        return new FormRow("connectors.properties", lines)
                .hint(Texts.get("connectors.properties.hint"))
                .error(submission.error(LoginForm.PROPERTIES));
    }

    private static List<FormField> only(LoginForm form, Predicate<FormField> wanted) {
        return form.fields().stream().filter(wanted).toList();
    }
}
