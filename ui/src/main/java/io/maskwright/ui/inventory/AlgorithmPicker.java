package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A list of algorithms that narrows as she types, while the arrow keys choose. */
final class AlgorithmPicker extends VBox {
    private final TextField search = Controls.search("inventory.mask.search");
    private final ListView<Algorithm> list = new ListView<>();

    AlgorithmPicker(List<Algorithm> offered, String current) {
        super(8);
        list.setId("inventory-algorithms");
        list.setAccessibleText(Texts.get("inventory.mask.list"));
        list.setPlaceholder(Controls.hint(Texts.get("inventory.mask.none")));
        list.setCellFactory(unused -> new Entry());
        search.textProperty().subscribe(typed -> {
            list.getItems().setAll(matching(offered, typed));
            list.getSelectionModel().selectFirst();
        });
        offered.stream()
                .filter(algorithm -> algorithm.name().equals(current))
                .forEach(list.getSelectionModel()::select);
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 2));
        addEventFilter(KeyEvent.KEY_PRESSED, this::handle);
        getChildren().addAll(search, list);
    }

    /** Holds null while nothing matches. */
    ObservableValue<Algorithm> chosen() {
        return list.getSelectionModel().selectedItemProperty();
    }

    Node firstField() {
        return search;
    }

    /** Those whose name matches come before those whose description does. */
    private static List<Algorithm> matching(List<Algorithm> offered, String typed) {
        List<String> words = Words.searched(typed);
        Predicate<String> matches = text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
        return offered.stream()
                .filter(algorithm -> matches.test(algorithm.name() + " " + algorithm.description()))
                .sorted(Comparator.comparing(algorithm -> !matches.test(algorithm.name())))
                .toList();
    }

    private void handle(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> list.getSelectionModel().selectPrevious();
            case DOWN -> list.getSelectionModel().selectNext();
            case ENTER -> accept();
            default -> {
                return;
            }
        }
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 2));
        key.consume();
    }

    private void accept() {
        if (getScene().lookup("#answer-yes") instanceof Button yes) {
            yes.fire();
        }
    }

    private final class Entry extends ListCell<Algorithm> {
        Entry() {
            setPrefWidth(0);
            setOnMouseClicked(click -> {
                if (click.getClickCount() == 2 && !isEmpty()) {
                    accept();
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Algorithm algorithm, boolean empty) {
            super.updateItem(algorithm, empty);
            setAccessibleText(algorithm == null ? null : Words.joined(algorithm.name(), algorithm.description()));
            setGraphic(
                    algorithm == null
                            ? null
                            : new VBox(
                                    Controls.label(algorithm.name(), Styles.TEXT_BOLD),
                                    Controls.label(algorithm.description(), "hint")));
        }
    }
}
