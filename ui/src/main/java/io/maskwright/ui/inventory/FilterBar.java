package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.Counts;
import io.maskwright.core.job.Decision;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The controls that narrow and group the grid. */
final class FilterBar {
    private final Grid grid;
    private final OpenInventory open;
    private final TextField search = Controls.search("inventory.search");
    private final ToggleGroup chips = new ToggleGroup();

    FilterBar(Grid grid, OpenInventory open, Node table) {
        this.grid = grid;
        this.open = open;
        search.textProperty().bindBidirectional(grid.filter.text);
        search.setPromptText(Texts.get("inventory.withKey", search.getPromptText(), Command.FIND.keysText()));
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                search.clear();
            }
            if (Set.of(KeyCode.ESCAPE, KeyCode.ENTER, KeyCode.DOWN).contains(key.getCode()) && !key.isShortcutDown()) {
                key.consume();
                table.requestFocus();
            }
        });
    }

    ObservableValue<Boolean> searching() {
        return search.focusedProperty();
    }

    void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** The digits stand for the chips, from 0 for all. False for any other key. */
    boolean chooseDecision(KeyEvent key) {
        if (!key.getCode().isDigitKey() || key.isShortcutDown() || key.isAltDown()) {
            return false;
        }
        String name = key.getCode().getName();
        int digit = Character.digit(name.charAt(name.length() - 1), 10);
        if (digit <= DecisionLook.ORDER.size()) {
            grid.filter.decision.set(digit == 0 ? null : DecisionLook.ORDER.get(digit - 1));
        }
        return true;
    }

    /** One chip for each decision, which counts its columns and shows them alone. */
    HBox decisionChips() {
        HBox row = Controls.styled("chips", new HBox(chip(null, Texts.get("inventory.filter.all"), Counts::total)));
        for (Decision decision : DecisionLook.ORDER) {
            ToggleButton chip = chip(decision, Words.of(decision), counts -> DecisionLook.count(counts, decision));
            chip.setGraphic(DecisionLook.icon(decision));
            chip.getStyleClass().add(DecisionLook.style(decision));
            row.getChildren().add(chip);
        }
        chips.selectedToggleProperty().subscribe((before, now) -> {
            if (now == null) {
                showChosen(grid.filter.decision.get());
            } else {
                grid.filter.decision.set((Decision) now.getUserData());
            }
        });
        grid.filter.decision.subscribe(this::showChosen);
        return row;
    }

    HBox fields() {
        CheckBox changed = new CheckBox(Texts.get("inventory.filter.changed"));
        changed.setId("inventory-changed");
        Controls.tooltip(changed, () -> Texts.get("inventory.filter.changed.help"));
        changed.setMinWidth(Region.USE_PREF_SIZE);
        changed.selectedProperty().bindBidirectional(grid.filter.changedOnly);
        ComboBox<Grouping> grouping = choice("inventory.grouping", by -> Texts.of("inventory.grouping", by));
        grouping.getItems().setAll(Grouping.values());
        grouping.valueProperty().bindBidirectional(grid.grouping);
        return Layouts.row(search, domains(), grouping, changed);
    }

    private void showChosen(@Nullable Decision decision) {
        chips.getToggles().stream()
                .filter(chip -> Objects.equals(chip.getUserData(), decision))
                .forEach(chips::selectToggle);
    }

    private ToggleButton chip(@Nullable Decision decision, String word, ToIntFunction<Counts> count) {
        int digit = chips.getToggles().size();
        ToggleButton chip = Controls.styled("chip", new ToggleButton());
        chip.setId("inventory-chip-" + digit);
        chip.textProperty()
                .bind(open.counts().map(counts -> Texts.get("inventory.chip", word, count.applyAsInt(counts))));
        String meaning =
                decision == null ? Texts.get("inventory.filter.all.help") : Texts.of("inventory.meaning", decision);
        Controls.tooltip(chip, () -> Texts.get("inventory.withKey", meaning, digit));
        chip.setAccessibleHelp(meaning);
        chip.setMinWidth(Region.USE_PREF_SIZE);
        chip.setUserData(decision);
        chip.setToggleGroup(chips);
        return chip;
    }

    private ComboBox<String> domains() {
        ComboBox<String> domains = choice(
                "inventory.filter.domain", name -> name.isEmpty() ? Texts.get("inventory.filter.allDomains") : name);
        open.rows()
                .map(rows -> Stream.concat(Stream.of(""), rows.stream().map(Field.DOMAIN::text))
                        .distinct()
                        .sorted()
                        .toList())
                .subscribe(names -> {
                    String chosen = Objects.toString(grid.filter.domain.get(), "");
                    domains.getItems().setAll(names);
                    domains.setValue(names.contains(chosen) ? chosen : "");
                });
        domains.valueProperty().subscribe(name -> grid.filter.domain.set(name == null || name.isEmpty() ? null : name));
        grid.filter.domain.orElse("").subscribe(domains::setValue);
        return domains;
    }

    private static <T> ComboBox<T> choice(String key, Function<T, String> words) {
        ComboBox<T> choice = new ComboBox<>();
        choice.setId(key.replace('.', '-'));
        choice.setAccessibleText(Texts.get(key));
        choice.setConverter(Inputs.labelling(words));
        return choice;
    }
}
