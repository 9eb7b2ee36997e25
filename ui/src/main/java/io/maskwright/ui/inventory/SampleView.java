package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Layouts;
import io.maskwright.ui.kit.Texts;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A column's values beside their masked form, once she has asked for them. */
final class SampleView extends VBox {
    private static final int LONGEST_VALUE = 80;

    SampleView(Samples samples, Commands commands) {
        getStyleClass().add("section");
        Button toggle = commands.button(Command.VALUES, Styles.SMALL);
        HBox title =
                Layouts.row(Controls.label(Texts.get("inventory.samples"), "section-title"), Layouts.spacer(), toggle);
        VBox body = new VBox(6);
        getChildren().addAll(title, body);
        samples.state().subscribe(state -> {
            toggle.setText(
                    Texts.get(state instanceof Samples.Hidden ? "inventory.samples.show" : "inventory.samples.hide"));
            body.getChildren().setAll(drawn(state));
        });
    }

    private static List<Node> drawn(Samples.State state) {
        if (state instanceof Samples.Read read) {
            Node values =
                    read.sample().cells().isEmpty() ? Controls.hint(Texts.get("inventory.samples.none")) : values(read);
            String fault = read.sample().fault();
            return fault == null ? List.of(values) : List.of(values, fault(fault));
        }
        if (state instanceof Samples.Failed failed) {
            return List.of(fault(failed.why()));
        }
        return List.of(Controls.hint(Texts.get(
                state instanceof Samples.Reading ? "inventory.samples.reading" : "inventory.samples.hidden")));
    }

    private static Node values(Samples.Read read) {
        VBox values = Controls.styled("samples", new VBox());
        values.getChildren()
                .add(pair(
                        read,
                        Controls.label(Texts.get("inventory.samples.before"), "field-label"),
                        Controls.label(Texts.get("inventory.samples.after"), "field-label")));
        read.sample()
                .cells()
                .forEach(cell -> values.getChildren()
                        .add(pair(read, value(cell.before(), "sample-before"), value(cell.after(), "sample-after"))));
        return values;
    }

    private static Node pair(Samples.Read read, Label before, Label after) {
        return read.masked() ? Layouts.halves(before, after) : Layouts.halves(before);
    }

    private static Label value(@Nullable String value, String style) {
        String line = value == null ? "NULL" : value.replaceAll("\\s", " ");
        boolean cut = line.codePointCount(0, line.length()) > LONGEST_VALUE;
        return Controls.wrapping(Controls.label(
                cut ? line.substring(0, line.offsetByCodePoints(0, LONGEST_VALUE)) + "…" : line, style));
    }

    private static Label fault(String why) {
        return Controls.wrapping(Controls.label(why, "field-error"));
    }
}
