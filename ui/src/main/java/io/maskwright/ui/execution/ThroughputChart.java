package io.maskwright.ui.execution;

import io.maskwright.ui.kit.Controls;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.progress.Pace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.collections.ObservableList;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;

/** A small chart of the rows a second. It is two shapes, since JavaFX's own charts take a long frame for each point. */
final class ThroughputChart extends Region {
    private static final double BELOW_CAPTION = 4;

    private final ObservableList<Throughput.Point> points;
    private final Polygon area = new Polygon();
    private final Polyline line = new Polyline();
    private final Label caption = Controls.label("", "caption");
    private final InvalidationListener redraw = changed -> requestLayout();

    ThroughputChart(ObservableList<Throughput.Point> points) {
        this.points = points;
        setId("throughput");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(Texts.get("execution.chart"));
        area.getStyleClass().add("area");
        line.getStyleClass().add("line");
        getChildren().addAll(area, line, caption);
        getChildren().forEach(part -> part.setManaged(false));
        // The points outlive the chart, which is made anew each time that its execution is opened.
        points.addListener(new WeakInvalidationListener(redraw));
    }

    @Override
    protected void layoutChildren() {
        double seconds =
                points.stream().mapToDouble(Throughput.Point::seconds).max().orElse(0);
        double peak = points.stream()
                .mapToDouble(Throughput.Point::rowsPerSecond)
                .max()
                .orElse(0);
        caption.setText(
                points.isEmpty()
                        ? ""
                        : Texts.get(
                                "execution.chart.caption",
                                Math.round(peak),
                                Pace.clock(Duration.ofSeconds(Math.round(seconds)))));
        caption.autosize();
        double height = getHeight() - caption.getHeight() - BELOW_CAPTION;
        List<Double> corners = new ArrayList<>();
        for (Throughput.Point point : points) {
            double level = getHeight() - height * point.rowsPerSecond() / Math.max(1, peak);
            if (corners.isEmpty()) {
                corners.addAll(List.of(0.0, level));
            }
            corners.addAll(List.of(getWidth() * point.seconds() / seconds, level));
        }
        line.getPoints().setAll(corners);
        corners.addAll(List.of(getWidth(), getHeight(), 0.0, getHeight()));
        area.getPoints().setAll(corners);
    }
}
