package io.maskwright.ui.execution;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Rows a second over the time that a run has been watched, in few enough points to draw cheaply. */
final class Throughput {
    static final int MOST_POINTS = 80;

    record Point(double seconds, double rowsPerSecond) {}

    private final ObservableList<Point> points = FXCollections.observableArrayList();
    private Duration interval = Duration.ZERO;
    private Instant first = Instant.EPOCH;
    private Instant last = Instant.EPOCH;
    private long lastRows = -1;

    ObservableList<Point> points() {
        return points;
    }

    void reset() {
        points.clear();
        lastRows = -1;
    }

    /** Takes the rows that this attempt has moved so far. */
    void add(Instant now, long rows) {
        if (lastRows < 0) {
            interval = Duration.ofMillis(900);
            first = now;
        } else if (Duration.between(last, now).compareTo(interval) < 0) {
            return;
        } else {
            points.add(new Point(seconds(first, now), Math.max(0, rows - lastRows) / seconds(last, now)));
        }
        last = now;
        lastRows = rows;
        if (points.size() == MOST_POINTS) {
            halve();
        }
    }

    private void halve() {
        points.setAll(IntStream.range(0, points.size() / 2)
                .mapToObj(pair -> new Point(
                        points.get(2 * pair + 1).seconds(),
                        (points.get(2 * pair).rowsPerSecond()
                                        + points.get(2 * pair + 1).rowsPerSecond())
                                / 2))
                .toList());
        interval = interval.multipliedBy(2);
    }

    private static double seconds(Instant from, Instant to) {
        return Duration.between(from, to).toMillis() / 1000.0;
    }
}
