package io.maskwright.ui.execution;

import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.progress.Pace;
import java.time.Instant;
import java.util.Comparator;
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
        List<ObjectProperty<TableLine>> ordered = tables.stream()
                .map(table -> new TableLine(table, Pace.of(table, now), live))
                .sorted(Comparator.comparing(line -> !line.failed()))
                .map(this::row)
                .toList();
        if (!ordered.equals(rows)) {
            rows.setAll(ordered);
        }
    }

    private ObjectProperty<TableLine> row(TableLine line) {
        ObjectProperty<TableLine> row =
                byTarget.computeIfAbsent(line.table().target(), unused -> new SimpleObjectProperty<>());
        if (!line.equals(row.get())) {
            row.set(line);
        }
        return row;
    }
}
