package io.maskwright.ui.subset;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.subset.Share;
import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Tables as boxes, with an arrow from each to those that it references. The list beside it serves the keyboard. */
final class Diagram extends StackPane {
    private static final double BOX_WIDTH = 156;
    private static final double BOX_HEIGHT = 38;
    private static final double COLUMN = BOX_WIDTH + 44;
    private static final double ROW = BOX_HEIGHT + 10;
    private static final double MARGIN = 16;
    private static final double ARROW = 7;
    private static final double ZOOM_STEP = 1.25;
    private static final double LEAST_ZOOM = 0.08;

    /** A picture opens no smaller than can be read, and scrolls. */
    private static final double LEGIBLE_ZOOM = 0.72;

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final SubsetViewModel model;
    private final Consumer<TableName> onOpen;
    private final Pane sheet = new Pane();
    private final Scale zoom = new Scale(1, 1);
    private final ScrollPane scroller = new ScrollPane(new StackPane(new Group(sheet)));
    private final Map<TableName, Point2D> corners = new HashMap<>();
    private final Map<TableName, List<Node>> parts = new HashMap<>();
    private boolean zoomedByHand;

    Diagram(SubsetViewModel model, Consumer<TableName> onOpen) {
        this.model = model;
        this.onOpen = onOpen;
        sheet.getTransforms().add(zoom);
        zoom.yProperty().bind(zoom.xProperty());
        scroller.setId("subset-diagram");
        scroller.setAccessibleText(Texts.get("subset.diagram"));
        scroller.setPannable(true);
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        scroller.addEventFilter(ScrollEvent.SCROLL, wheel -> {
            if (wheel.isShortcutDown() && wheel.getDeltaY() != 0) {
                zoomTo(zoom.getX() * (wheel.getDeltaY() > 0 ? ZOOM_STEP : 1 / ZOOM_STEP));
                wheel.consume();
            }
        });
        getChildren().add(scroller);
        setMinSize(0, 0);
        model.picture.subscribe(this::draw);
        model.selected.subscribe((before, now) -> {
            mark(before, false);
            mark(now, true);
            reveal();
        });
        layoutBoundsProperty().subscribe((before, now) -> open());
    }

    Node zoomButtons() {
        return new HBox(
                Controls.iconButton("subset.zoomOut", Feather.ZOOM_OUT, () -> zoomTo(zoom.getX() / ZOOM_STEP)),
                Controls.iconButton("subset.zoomIn", Feather.ZOOM_IN, () -> zoomTo(zoom.getX() * ZOOM_STEP)),
                Controls.iconButton("subset.fit", Feather.MAXIMIZE, () -> zoomTo(fitting())));
    }

    private void draw(SubsetViewModel.Picture picture) {
        Map<TableName, TableRow> tables = picture.tables().stream().collect(toMap(TableRow::name, table -> table));
        zoomedByHand &= tables.keySet().equals(corners.keySet());
        corners.clear();
        parts.clear();
        DiagramLayout.of(picture.tables().stream().map(TableRow::name).toList(), picture.links())
                .forEach((table, cell) ->
                        corners.put(table, new Point2D(MARGIN + cell.column() * COLUMN, MARGIN + cell.row() * ROW)));
        Predicate<TableName> narrowed =
                table -> requireNonNull(tables.get(table)).narrowed();
        sheet.getChildren()
                .setAll(Stream.concat(
                                picture.links().stream()
                                        .map(link -> arrow(
                                                link, narrowed.test(link.table()) && narrowed.test(link.parent()))),
                                picture.tables().stream().map(this::box))
                        .toList());
        sheet.setPrefSize(
                corners.values().stream().mapToDouble(Point2D::getX).max().orElse(0) + BOX_WIDTH + 2 * MARGIN,
                corners.values().stream().mapToDouble(Point2D::getY).max().orElse(0) + BOX_HEIGHT + MARGIN);
        mark(model.selected.get(), true);
        open();
    }

    private Node box(TableRow table) {
        Label name = Controls.label(table.name().name(), "name");
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        VBox box = new VBox(name, Controls.label(table.caption(), "caption"));
        box.getStyleClass().addAll("table-box", "kind-" + table.kind());
        box.setPrefSize(BOX_WIDTH, BOX_HEIGHT);
        box.setMaxWidth(BOX_WIDTH);
        box.relocate(corner(table.name()).getX(), corner(table.name()).getY());
        box.setOnMouseClicked(click -> {
            model.selected.set(table.name());
            if (click.getClickCount() == 2 && table.role().isPresent()) {
                onOpen.accept(table.name());
            }
        });
        Controls.tooltip(box, () -> table.name() + "\n" + table.why().replace("; ", "\n"));
        return partOf(box, table.name());
    }

    /** From the child's side that faces its parent; within one column, round the right. */
    private Node arrow(ForeignKey link, boolean followed) {
        Point2D child = corner(link.table());
        Point2D parent = corner(link.parent());
        boolean leavesLeft = parent.getX() < child.getX();
        boolean entersLeft = parent.getX() > child.getX();
        double apart = leavesLeft ? 0 : BOX_HEIGHT / 4;
        Point2D from = child.add(leavesLeft ? 0 : BOX_WIDTH, BOX_HEIGHT / 2 + apart);
        Point2D to = parent.add(entersLeft ? 0 : BOX_WIDTH, BOX_HEIGHT / 2 - apart);
        double bend = Math.max(26, Math.abs(to.getX() - from.getX()) / 3);
        double back = entersLeft ? -1 : 1;
        Group arrow = new Group(
                new CubicCurve(
                        from.getX(),
                        from.getY(),
                        from.getX() + (leavesLeft ? -bend : bend),
                        from.getY(),
                        to.getX() + back * bend,
                        to.getY(),
                        to.getX() + back * ARROW,
                        to.getY()),
                new Polygon(
                        to.getX(),
                        to.getY(),
                        to.getX() + back * ARROW,
                        to.getY() - ARROW / 2,
                        to.getX() + back * ARROW,
                        to.getY() + ARROW / 2));
        arrow.getStyleClass().addAll("reference", followed ? "followed" : "passed");
        Controls.tooltip(
                arrow,
                () -> Texts.get(
                        "subset.reference",
                        Share.referrer(link),
                        link.parent(),
                        String.join(", ", link.parentColumns())));
        return partOf(partOf(arrow, link.table()), link.parent());
    }

    private Node partOf(Node node, TableName table) {
        parts.computeIfAbsent(table, unused -> new ArrayList<>()).add(node);
        return node;
    }

    private void mark(@Nullable TableName table, boolean chosen) {
        parts.getOrDefault(table, List.of()).forEach(node -> node.pseudoClassStateChanged(CHOSEN, chosen));
    }

    private void open() {
        if (!zoomedByHand) {
            zoom.setX(Math.max(LEGIBLE_ZOOM, fitting()));
        }
        reveal();
    }

    private void zoomTo(double factor) {
        zoomedByHand = true;
        zoom.setX(Math.max(LEAST_ZOOM, Math.min(2, factor)));
    }

    private double fitting() {
        return Math.min(
                1,
                Math.min((getWidth() - MARGIN) / sheet.getPrefWidth(), (getHeight() - MARGIN) / sheet.getPrefHeight()));
    }

    /** Scrolls to the selected table or else the first, unless she is pointing at the picture. */
    private void reveal() {
        Optional<Point2D> corner = Optional.ofNullable(corners.get(model.selected.get()))
                .or(() -> model.picture.get().tables().stream().findFirst().map(first -> corner(first.name())));
        if (corner.isPresent() && (!isHover() || model.scope.get() == SubsetViewModel.Scope.AROUND)) {
            scroller.applyCss();
            scroller.layout();
            scroller.setHvalue(centring(corner.orElseThrow().getX() + BOX_WIDTH / 2, sheet.getPrefWidth(), getWidth()));
            scroller.setVvalue(
                    centring(corner.orElseThrow().getY() + BOX_HEIGHT / 2, sheet.getPrefHeight(), getHeight()));
        }
    }

    private double centring(double position, double length, double inSight) {
        return Math.max(
                0, Math.min(1, (position * zoom.getX() - inSight / 2) / Math.max(1, length * zoom.getX() - inSight)));
    }

    private Point2D corner(TableName table) {
        return requireNonNull(corners.get(table));
    }
}
