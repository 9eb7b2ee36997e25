package io.maskwright.ui.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.progress.Pace;
import java.time.Instant;
import java.util.List;

/** The figures above and below the table. */
record Totals(
        String activity, double fraction, String tables, String rows, String rate, String timeLeft, String postLoad) {
    static Totals of(Progress progress, boolean live, Instant now) {
        List<Progress.TableRows> tables = progress.tables();
        if (tables.isEmpty()) {
            String none = Texts.get("execution.figure.none");
            return new Totals(progress.activity(), 0, none, none, none, none, "");
        }
        Pace pace = Pace.of(tables, now);
        long loaded = tables.stream().filter(Pace::loaded).count();
        String restored = progress.postLoad().stream()
                .filter(objects -> objects.total() > 0)
                .map(objects -> Texts.get("execution.postLoad." + objects.type(), objects.processed(), objects.total()))
                .collect(joining("  ·  "));
        return new Totals(
                progress.activity(),
                pace.fraction(),
                Texts.get("execution.figure.part", loaded, tables.size()),
                Texts.get("execution.figure.part", pace.rows(), pace.totalRows()),
                TableLine.rate(pace, live || loaded == tables.size()),
                TableLine.timeLeft(pace, live),
                restored.isEmpty()
                        ? Texts.get("execution.postLoad.none")
                        : Texts.get("execution.postLoad.some", restored));
    }
}
