package io.maskwright.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks before a step that cannot be taken back. A question's texts are under its key: title, text, yes and no. */
public final class Questions {
    private static final double WIDTH = 520;

    private final Window owner;

    public Questions(Window owner) {
        this.owner = owner;
    }

    public void confirm(String key, Runnable onYes) {
        ask(key, new VBox(), new ReadOnlyBooleanWrapper(false), onYes);
    }

    /** The answer counts only once the name has been typed. The texts get the name, and then the details. */
    public void confirmByTyping(String key, String name, String details, Runnable onYes) {
        TextField field = new TextField();
        field.setId("typed-name");
        Label prompt = Controls.wrapping(Controls.label(Texts.get("question.type", name), Styles.TEXT_BOLD));
        prompt.setLabelFor(field);
        field.setAccessibleText(prompt.getText());
        ask(
                key,
                new VBox(prompt, field),
                field.textProperty().map(typed -> !typed.strip().equals(name)),
                onYes,
                name,
                details);
        Platform.runLater(field::requestFocus);
    }

    private void ask(String key, VBox content, ObservableValue<Boolean> blocked, Runnable onYes, Object... values) {
        ButtonType yes = new ButtonType(Texts.get(key + ".yes"), ButtonBar.ButtonData.OK_DONE);
        ButtonType no = new ButtonType(Texts.get(key + ".no"), ButtonBar.ButtonData.CANCEL_CLOSE);
        content.getChildren().add(0, Controls.wrapping(Controls.label(Texts.get(key + ".text", values))));
        content.setPrefWidth(WIDTH);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(Texts.get("window.title"));
        dialog.setHeaderText(Texts.get(key + ".title"));
        dialog.getDialogPane().setContent(Controls.styled("question", content));
        dialog.getDialogPane().getButtonTypes().addAll(no, yes);
        dialog.getDialogPane().lookupButton(no).setId("answer-no");
        Node yesButton = dialog.getDialogPane().lookupButton(yes);
        yesButton.setId("answer-yes");
        yesButton.getStyleClass().add(Styles.DANGER);
        yesButton.disableProperty().bind(blocked);
        dialog.setOnHidden(event -> {
            if (yes.equals(dialog.getResult())) {
                onYes.run();
            }
        });
        yesButton.addEventFilter(ActionEvent.ACTION, event -> answerLater(dialog, yes, event));
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                answerLater(dialog, no, event);
            }
        });
        dialog.show();
    }

    /** JavaFX 21 crashes the JVM under GTK if a window closes while its text field is handling a key. */
    private static void answerLater(Dialog<ButtonType> dialog, ButtonType answer, Event event) {
        event.consume();
        Platform.runLater(() -> dialog.setResult(answer));
    }
}
