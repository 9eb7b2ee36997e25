package io.maskwright.ui.inventory;

import atlantafx.base.theme.Styles;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Review;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.FileDialogs;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Timers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The panel beside the grid, which tells all that is known of the selection. */
final class Inspector extends VBox {
    private static final int MOST_FOLLOWERS = 12;
    private static final Duration SETTLING = Duration.ofMillis(350);

    private final InventoryViewModel model;
    private final FileDialogs files;
    private final Runnable backToGrid;
    private final SampleView samples;
    private int changes;
    private boolean behind;

    Inspector(
            InventoryViewModel model,
            Commands commands,
            FileDialogs files,
            Runnable backToGrid,
            ObservableValue<Boolean> searching) {
        this.files = files;
        this.model = model;
        this.backToGrid = backToGrid;
        samples = new SampleView(model.samples(), commands);
        setId("inventory-inspector");
        setAccessibleText(Texts.get("inventory.inspector"));
        model.grid().selection().subscribe(rows -> {
            // While she types into the search, the selection changes with each key.
            if (searching.getValue()) {
                showOnceSettled();
            } else {
                show(rows);
            }
        });
        searching.subscribe((before, now) -> catchUp());
        model.source().fit().subscribe((before, now) -> {
            // Drawing anew would drop what she is typing.
            if (!isFocusWithin()) {
                show(model.grid().selection().getValue());
            }
        });
    }

    private void showOnceSettled() {
        int change = ++changes;
        behind = true;
        Timers.after(SETTLING, () -> {
            if (change == changes) {
                catchUp();
            }
        });
    }

    private void catchUp() {
        if (behind) {
            show(model.grid().selection().getValue());
        }
    }

    private void show(List<InventoryRow> rows) {
        behind = false;
        if (rows.isEmpty()) {
            getChildren().setAll(Controls.hint(Texts.get("inventory.inspector.empty")));
            return;
        }
        List<Node> parts = new ArrayList<>();
        if (rows.size() == 1) {
            InventoryRow row = rows.get(0);
            parts.addAll(List.of(identity(row), evidence(row), samples));
        } else {
            parts.add(summary(rows));
        }
        parts.add(algorithm(rows));
        followers(rows).ifPresent(parts::add);
        getChildren().setAll(parts);
    }

    private Node identity(InventoryRow row) {
        Review.Key key = row.review().definition().key();
        VBox identity = Controls.styled(
                "section",
                new VBox(
                        text(Field.COLUMN.text(row), "inspector-title"),
                        Controls.hint(Words.joined(
                                Field.TABLE.text(row),
                                Field.TYPE.text(row),
                                key == Review.Key.NONE ? "" : Texts.of("inventory.keyInFull", key))),
                        DecisionLook.label(row.decision()),
                        Controls.hint(Texts.of("inventory.meaning", row.decision()))));
        int joined = model.open().inventory().joinedTo(row.column()).size();
        if (joined > 0) {
            identity.getChildren().add(text(Texts.get("inventory.inspector.joined", joined)));
        }
        if (row.reason() != null) {
            identity.getChildren().add(text(Texts.get("inventory.inspector.reason", row.reason())));
        }
        if (row.changed()) {
            identity.getChildren()
                    .add(text(Texts.of("inventory.change", row.review().changed()), "change"));
        }
        return identity;
    }

    private static Node evidence(InventoryRow row) {
        VBox section = section(row.flagged() ? "inventory.inspector.why" : "inventory.inspector.found");
        Review.Assessment assessment = row.review().assessment();
        String verdict = Words.joined(
                Field.DOMAIN.text(row),
                assessment.confidence() == null
                        ? ""
                        : Texts.get("inventory.inspector.confidence", Field.CONFIDENCE.text(row)));
        if (!verdict.isEmpty()) {
            section.getChildren().add(text(verdict));
        }
        assessment.evidence().forEach(line -> {
            Label bullet = Controls.label("•", Styles.TEXT_MUTED);
            bullet.setMinWidth(USE_PREF_SIZE);
            section.getChildren().add(new HBox(6, bullet, text(line)));
        });
        if (verdict.isEmpty() && assessment.evidence().isEmpty()) {
            boolean examined = row.review().definition().type() != null;
            section.getChildren()
                    .add(Controls.hint(
                            Texts.get(examined ? "inventory.inspector.noEvidence" : "inventory.inspector.unexamined")));
        }
        return section;
    }

    private static Node summary(List<InventoryRow> rows) {
        return Controls.styled(
                "section",
                new VBox(
                        text(Texts.get("inventory.inspector.selected", rows.size()), "inspector-title"),
                        Controls.hint(Texts.get("inventory.inspector.together")),
                        new DecisionCounts(rows, false)));
    }

    private Node algorithm(List<InventoryRow> rows) {
        VBox section = section("inventory.field.algorithm");
        List<Optional<Mask>> masks = rows.stream()
                .map(row -> Optional.ofNullable(row.mask()))
                .distinct()
                .limit(2)
                .toList();
        if (masks.size() > 1 || masks.get(0).isEmpty()) {
            String key = masks.size() > 1 ? "inventory.inspector.mixed" : "inventory.inspector.noAlgorithm";
            section.getChildren().add(Controls.hint(Texts.get(key)));
            return section;
        }
        Mask mask = masks.get(0).orElseThrow();
        List<ColumnName> columns = rows.stream().map(InventoryRow::column).toList();
        try {
            Algorithm algorithm = Algorithms.of(mask);
            boolean spelled = !columns.stream().allMatch(model.source().fit().getValue()::holdsDates);
            section.getChildren()
                    .addAll(
                            text(Texts.get("inventory.inspector.algorithm", algorithm.name(), algorithm.description())),
                            Controls.hint(Texts.get("inventory.inspector.keeps", algorithm.keeps())),
                            new ParameterForm(mask, spelled, files, tuned -> {
                                backToGrid.run();
                                model.decisions().tune(columns, tuned);
                            }));
        } catch (MaskwrightException unknown) {
            section.getChildren().add(text(Failures.describe(unknown), "field-error"));
        }
        return section;
    }

    private Optional<Node> followers(List<InventoryRow> rows) {
        List<ColumnName> columns = rows.stream().map(InventoryRow::column).toList();
        Set<ColumnName> selected = new HashSet<>(columns);
        List<ColumnName> followers = model.open().withFollowers(columns).stream()
                .filter(column -> !selected.contains(column))
                .toList();
        if (followers.isEmpty()) {
            return Optional.empty();
        }
        VBox section = section("inventory.inspector.followers");
        section.getChildren().add(Controls.hint(Texts.get("inventory.inspector.followers.text")));
        followers.stream().limit(MOST_FOLLOWERS).forEach(column -> {
            Hyperlink link = new Hyperlink(column.toString(), new FontIcon(Feather.LINK));
            link.setMnemonicParsing(false);
            link.setOnAction(event -> {
                backToGrid.run();
                model.grid().reveal(List.of(column));
            });
            section.getChildren().add(link);
        });
        if (followers.size() > MOST_FOLLOWERS) {
            section.getChildren()
                    .add(Controls.hint(
                            Texts.get("inventory.inspector.followers.more", followers.size() - MOST_FOLLOWERS)));
        }
        return Optional.of(section);
    }

    private static VBox section(String titleKey) {
        return Controls.styled("section", new VBox(Controls.label(Texts.get(titleKey), "section-title")));
    }

    private static Label text(String text, String... styles) {
        return Controls.wrapping(Controls.label(text, styles));
    }
}
