package io.maskwright.ui.execution;

import io.maskwright.core.workspace.Progress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The table's rows, failed ones first. Each stays in place and changes by itself, which keeps scrolling and selection still. */
final class TableLines {
    private final ObservableList<ObjectProperty<TableLine>> rows = FXCollections.observableArrayList();
    private final Map<String, ObjectProperty<TableLine>> byTarget = new HashMap<>();

    ObservableList<ObjectProperty<TableLine>> rows() {
        return rows;
    }

    void update(List<Progress.TableRows> tables, boolean live, Instant now) {
        if (tables.isEmpty()) {
            byTarget.clear();
        }
        List<ObjectProperty<TableLine>> failed = new ArrayList<>();
        List<ObjectProperty<TableLine>> ordered = new ArrayList<>(tables.size());
        for (Progress.TableRows table : tables) {
            ObjectProperty<TableLine> row =
                    byTarget.computeIfAbsent(table.target(), unused -> new SimpleObjectProperty<>());
            if (row.get() == null || !row.get().stillShows(table, live)) {
                row.set(new TableLine(table, live, now));
            }
            (table.stage() == Progress.Stage.FAILED ? failed : ordered).add(row);
        }
        ordered.addAll(0, failed);
        if (!ordered.equals(rows)) {
            rows.setAll(ordered);
        }
    }
}
