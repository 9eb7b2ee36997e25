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
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks before a step that cannot be taken back. A question's texts are under its key: title, text, yes and no. */
public final class Questions {
    private static final double WIDTH = 520;
    private static final double TALLEST_TEXT = 320;
    private static final double LINE_HEIGHT = 18;
    private static final int LINE_LENGTH = 70;

    private final Window owner;

    public Questions(Window owner) {
        this.owner = owner;
    }

    /** The values fill in the question's text. */
    public void confirm(String key, Runnable onYes, Object... values) {
        ask(key, new VBox(), new ReadOnlyBooleanWrapper(false), Styles.DANGER, onYes, values);
    }

    /** Asks for the fields of a form, and takes no yes while it is {@code blocked}. */
    public void fillIn(String key, Node form, ObservableValue<Boolean> blocked, Runnable onYes, Object... values) {
        ask(key, new VBox(form), blocked, Styles.ACCENT, onYes, values);
    }

    /** Says calmly why something did not work, under the text of the key. */
    public void explain(String key, Throwable failure) {
        tell(Texts.get(key), Wording.of(failure));
    }

    public void tell(String title, String text) {
        ButtonType close = new ButtonType(Texts.get("question.dismiss"), ButtonBar.ButtonData.CANCEL_CLOSE);
        ScrollPane words = Layouts.scrolling(Controls.wrapping(Controls.label(text, "told")));
        words.setPrefViewportHeight(Math.min(
                TALLEST_TEXT, LINE_HEIGHT * (text.lines().count() + 1 + (double) text.length() / LINE_LENGTH)));
        dialog(title, new VBox(words), close).show();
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
                Styles.DANGER,
                onYes,
                name,
                details);
        Platform.runLater(field::requestFocus);
    }

    private void ask(
            String key,
            VBox content,
            ObservableValue<Boolean> blocked,
            String yesStyle,
            Runnable onYes,
            Object... values) {
        ButtonType yes = new ButtonType(Texts.get(key + ".yes"), ButtonBar.ButtonData.OK_DONE);
        ButtonType no = new ButtonType(Texts.get(key + ".no"), ButtonBar.ButtonData.CANCEL_CLOSE);
        content.getChildren().add(0, Controls.wrapping(Controls.label(Texts.get(key + ".text", values))));
        Dialog<ButtonType> dialog = dialog(Texts.get(key + ".title"), content, no);
        dialog.getDialogPane().getButtonTypes().add(yes);
        Node yesButton = dialog.getDialogPane().lookupButton(yes);
        yesButton.setId("answer-yes");
        yesButton.getStyleClass().add(yesStyle);
        yesButton.disableProperty().bind(blocked);
        dialog.setOnHidden(event -> {
            if (yes.equals(dialog.getResult())) {
                onYes.run();
            }
        });
        yesButton.addEventFilter(ActionEvent.ACTION, event -> answerLater(dialog, yes, event));
        dialog.show();
    }

    private Dialog<ButtonType> dialog(String title, VBox content, ButtonType no) {
        content.setPrefWidth(WIDTH);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(Texts.get("window.title"));
        dialog.setHeaderText(title);
        dialog.getDialogPane().setContent(Controls.styled("question", content));
        dialog.getDialogPane().getButtonTypes().add(no);
        dialog.getDialogPane().lookupButton(no).setId("answer-no");
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                answerLater(dialog, no, event);
            }
        });
        return dialog;
    }

    /** JavaFX 21 crashes the JVM under GTK if a window closes while its text field is handling a key. */
    private static void answerLater(Dialog<ButtonType> dialog, ButtonType answer, Event event) {
        event.consume();
        Platform.runLater(() -> dialog.setResult(answer));
    }
}
