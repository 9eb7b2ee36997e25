package io.maskwright.ui.execution;

import io.maskwright.core.workspace.Progress;
import java.time.Instant;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;

/** How far the execution on the screen has come: table by table, in total, and over time. */
final class ProgressViewModel {
    private final TableLines lines = new TableLines();
    private final Throughput throughput = new Throughput();
    private final ObjectProperty<Totals> totals = new SimpleObjectProperty<>();

    /** @param live whether the run is going on */
    void show(Progress progress, boolean live) {
        Instant now = Instant.now();
        lines.update(progress.tables(), live, now);
        if (live && !progress.tables().isEmpty()) {
            throughput.add(
                    now,
                    progress.tables().stream()
                            .mapToLong(ProgressViewModel::moved)
                            .sum());
        }
        totals.set(Totals.of(progress, live, now));
    }

    void startAttempt() {
        throughput.reset();
    }

    ObservableValue<Totals> totals() {
        return totals;
    }

    ObservableList<ObjectProperty<TableLine>> lines() {
        return lines.rows();
    }

    ObservableList<Throughput.Point> throughput() {
        return throughput.points();
    }

    private static long moved(Progress.TableRows table) {
        return Math.max(0, Math.max(table.maskedRows(), table.loadedRows()) - table.keptRows());
    }
}
