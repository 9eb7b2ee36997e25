package io.maskwright.ui.execution;

import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.progress.Pace;
import java.time.Instant;

/**
 * One table's row on the screen.
 *
 * @param live whether the run is going on, as opposed to having stopped where this table shows
 */
record TableLine(Progress.TableRows table, boolean live, Instant now) {
    /** Worked out on demand, since few of the rows are in sight. */
    Pace pace() {
        return Pace.of(table, now);
    }

    /** Whether it would read the same if made from these. */
    boolean stillShows(Progress.TableRows latest, boolean stillLive) {
        boolean timed = table.startTime() != null && table.endTime() == null;
        return !timed && live == stillLive && table.equals(latest);
    }

    String name() {
        return table.source().equals(table.target())
                ? table.source()
                : Texts.get("execution.tables.renamed", table.source(), table.target());
    }

    String stage() {
        boolean cutShort = !live && (Pace.busy(table) || table.stage() == Progress.Stage.POST_LOAD);
        return cutShort ? Texts.get("execution.stage.stopped") : Texts.of("execution.stage", table.stage());
    }

    String rate() {
        return rate(pace(), live || Pace.loaded(table));
    }

    String timeLeft() {
        return timeLeft(pace(), live && Pace.busy(table));
    }

    static String rate(Pace pace, boolean meaningful) {
        return meaningful && pace.rowsPerSecond() > 0
                ? Texts.number(pace.rowsPerSecond())
                : Texts.get("execution.figure.none");
    }

    static String timeLeft(Pace pace, boolean meaningful) {
        return pace.timeLeft().filter(left -> meaningful).map(Pace::clock).orElse(Texts.get("execution.figure.none"));
    }
}
