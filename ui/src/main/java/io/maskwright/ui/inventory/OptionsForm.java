package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.OptionCells;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Groups;
import io.maskwright.core.masking.MaskOptions;
import io.maskwright.core.masking.OnNonConformant;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.problem.UsageException;
import io.maskwright.ui.kit.FormRow;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.library.Inputs;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;

/** The fields for what a rule says besides its algorithm: its place in a group, and what becomes of a bad value. */
final class OptionsForm {
    private final Algorithm algorithm;
    private final StringProperty choice;
    private final StringProperty role;
    private final StringProperty group;

    OptionsForm(Algorithm algorithm, MaskOptions options) {
        this.algorithm = algorithm;
        choice = new SimpleStringProperty(options.onNonConformant().name());
        role = new SimpleStringProperty(Objects.toString(options.role(), ""));
        group = new SimpleStringProperty(Objects.toString(options.group(), ""));
    }

    /** Hands over each row that the algorithm has a use for, with what it holds. */
    void addRows(BiConsumer<FormRow, StringProperty> add) {
        if (!algorithm.roles().isEmpty()) {
            add.accept(row("role", Inputs.choice(algorithm.roles(), role, name -> name)), role);
        }
        if (Groups.canJoin(algorithm)) {
            add.accept(row("group", Inputs.bound(new TextField(), group)), group);
        }
        if (!algorithm.has(Trait.WRITES_NULL)) {
            List<String> choices =
                    Arrays.stream(OnNonConformant.values()).map(Enum::name).toList();
            add.accept(
                    row(
                            "nonConformant",
                            Inputs.choice(
                                    choices,
                                    choice,
                                    name -> Texts.of("inventory.option.nonConformant", OnNonConformant.valueOf(name)))),
                    choice);
        }
    }

    /** Throws a {@link UsageException} for a group that is no number. */
    MaskOptions options() {
        try {
            return OptionCells.read(choice.get(), role.get(), group.get());
        } catch (UsageException invalid) {
            throw new UsageException(Texts.get("inventory.option.group.invalid"));
        }
    }

    private static FormRow row(String name, Region field) {
        return new FormRow("inventory.option." + name, field).hint(Texts.get("inventory.option." + name + ".hint"));
    }
}
