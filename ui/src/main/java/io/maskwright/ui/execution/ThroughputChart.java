package io.maskwright.ui.execution;

import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.progress.Pace;
import java.text.NumberFormat;
import java.time.Duration;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.collections.ObservableList;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;

/** A small chart of the rows a second. */
final class ThroughputChart extends AreaChart<Number, Number> {
    ThroughputChart(ObservableList<Throughput.Point> points) {
        super(
                axis(seconds -> Pace.clock(Duration.ofSeconds(seconds.longValue()))),
                axis(NumberFormat.getCompactNumberInstance()::format));
        XYChart.Series<Number, Number> series = new XYChart.Series<>();
        getData().add(series);
        setId("throughput");
        setAccessibleText(Texts.get("execution.chart"));
        setAnimated(false);
        setCreateSymbols(false);
        setLegendVisible(false);
        setVerticalGridLinesVisible(false);
        NumberAxis time = (NumberAxis) getXAxis();
        NumberAxis rate = (NumberAxis) getYAxis();
        Runnable draw = () -> {
            series.getData()
                    .setAll(points.stream()
                            .map(point -> new XYChart.Data<Number, Number>(point.seconds(), point.rowsPerSecond()))
                            .toList());
            span(
                    time,
                    points.stream().mapToDouble(Throughput.Point::seconds).max().orElse(0),
                    4);
            span(
                    rate,
                    points.stream()
                                    .mapToDouble(Throughput.Point::rowsPerSecond)
                                    .max()
                                    .orElse(0)
                            * 1.1,
                    2);
        };
        draw.run();
        InvalidationListener redraw = changed -> draw.run();
        // The points outlive the chart, which is made anew each time that its execution is opened.
        getProperties().put(InvalidationListener.class, redraw);
        points.addListener(new WeakInvalidationListener(redraw));
    }

    private static void span(NumberAxis axis, double highest, int ticks) {
        axis.setTickUnit(Math.max(1, Math.ceil(highest / ticks)));
        axis.setUpperBound(axis.getTickUnit() * ticks);
    }

    private static NumberAxis axis(Function<Number, String> label) {
        NumberAxis axis = new NumberAxis(0, 1, 1);
        axis.setMinorTickVisible(false);
        axis.setTickLabelFormatter(new NumberAxis.DefaultFormatter(axis) {
            @Override
            public String toString(Number value) {
                return label.apply(value);
            }
        });
        return axis;
    }
}
