package io.maskwright.ui.history;

import io.maskwright.ui.execution.Runs;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Services;
import io.maskwright.ui.kit.Texts;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The workspace's executions, whichever process started them, newest first. */
final class HistoryViewModel {
    private static final int PAGE = 200;

    private final Services services;
    private final Runs runs;
    private final ObservableList<HistoryRow> rows = FXCollections.observableArrayList();
    private final BooleanProperty empty = new SimpleBooleanProperty();
    private final BooleanProperty more = new SimpleBooleanProperty();
    private final ObjectProperty<Notice> failure = new SimpleObjectProperty<>();
    private final Latest reading = new Latest();
    private int limit = PAGE;

    HistoryViewModel(Services services, Runs runs) {
        this.services = services;
        this.runs = runs;
    }

    void refresh() {
        int wanted = limit;
        if (!reading.waiting().get()) {
            reading.ask(
                    () -> services.maskwright().executions().list(wanted).stream()
                            .map(execution -> HistoryRow.of(execution, Instant.now()))
                            .toList(),
                    this::show,
                    cause -> failure.set(Notice.of(Texts.get("history.failed"), cause)));
        }
    }

    void showMore() {
        limit += PAGE;
        refresh();
    }

    void open(HistoryRow row) {
        if (row.id() != 0) {
            runs.open(row.id(), opened -> {});
        } else {
            runs.unrecorded().stream()
                    .filter(run -> run.title().getValue().equals(row.job()))
                    .findFirst()
                    .ifPresent(runs.opened()::set);
        }
    }

    ObservableList<HistoryRow> rows() {
        return rows;
    }

    BooleanProperty empty() {
        return empty;
    }

    ObservableValue<Boolean> more() {
        return more;
    }

    ObservableValue<Notice> failure() {
        return failure;
    }

    private void show(List<HistoryRow> recorded) {
        List<HistoryRow> all = Stream.concat(runs.unrecorded().stream().map(HistoryRow::of), recorded.stream())
                .toList();
        if (!all.equals(rows)) {
            rows.setAll(all);
        }
        failure.set(null);
        empty.set(all.isEmpty());
        more.set(recorded.size() == limit);
    }
}
