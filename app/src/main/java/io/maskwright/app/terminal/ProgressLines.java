package io.maskwright.app.terminal;

import io.maskwright.core.problem.Counted;
import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.progress.Pace;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Words a run's progress for the terminal. */
final class ProgressLines {
    private static final int MOST_BARS = 8;
    private static final int WIDEST_NAME = 28;
    private static final int WIDEST_BAR = 24;

    private ProgressLines() {}

    static String summary(Progress progress, Instant now) {
        if (progress.tables().isEmpty()) {
            return progress.activity();
        }
        Pace pace = Pace.of(progress.tables(), now);
        return progress.activity() + ": " + pace.percent() + "%, "
                + Counted.number(progress.tables().stream().filter(Pace::loaded).count()) + " of "
                + Counted.of(progress.tables().size(), "table") + ", " + figures(pace);
    }

    /** The summary, and a bar for each table that is being worked on, as far as the screen has room. */
    static List<String> bars(Progress progress, Screen screen, Instant now) {
        List<Progress.TableRows> busy =
                progress.tables().stream().filter(Pace::busy).toList();
        List<Progress.TableRows> shown =
                busy.subList(0, Math.min(busy.size(), Math.max(0, Math.min(MOST_BARS, screen.rows() - 4))));
        int longestName = shown.stream()
                .mapToInt(table -> Printable.width(Printable.line(table.source())))
                .max()
                .orElse(0);
        int nameWidth = Math.min(longestName, Math.min(WIDEST_NAME, screen.columns() / 4));
        int barWidth = Math.min(WIDEST_BAR, screen.columns() / 6);
        List<String> lines = new ArrayList<>(List.of(summary(progress, now)));
        for (Progress.TableRows table : shown) {
            Pace pace = Pace.of(table, now);
            int filled = (int) (pace.fraction() * barWidth);
            lines.add(Printable.padRight(Printable.cut(table.source(), nameWidth), nameWidth) + " " + "█".repeat(filled)
                    + "░".repeat(barWidth - filled) + " " + figures(pace));
        }
        if (shown.size() < busy.size()) {
            lines.add("and " + Counted.of(busy.size() - shown.size(), "more table"));
        }
        return lines.stream()
                .map(line -> Printable.cut(line, screen.columns() - 1))
                .toList();
    }

    private static String figures(Pace pace) {
        return Counted.of(pace.rows(), "row")
                + pace.timeLeft()
                        .map(left -> ", " + Pace.clock(left) + " left, " + Counted.number(pace.rowsPerSecond()) + "/s")
                        .orElse("");
    }
}
