package io.maskwright.ui.progress;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.workspace.Progress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How far and how fast one table, or a whole execution, has gone. The window and the terminal both show it.
 *
 * @param rows the rows that have passed the current stage
 * @param rowsPerSecond zero until it is known
 */
public record Pace(long rows, long totalRows, double fraction, long rowsPerSecond) {
    public static Pace of(Progress.TableRows table, Instant now) {
        return of(List.of(table), now);
    }

    public static Pace of(List<Progress.TableRows> tables, Instant now) {
        long rows = 0;
        long total = 0;
        long fresh = 0;
        Instant first = now;
        Instant last = Instant.MIN;
        for (Progress.TableRows table : tables) {
            long passed = table.stage() == Progress.Stage.STAGING ? table.maskedRows() : table.loadedRows();
            rows += passed;
            total += Math.max(passed, table.totalRows());
            fresh += Math.max(0, passed - table.keptRows());
            if (table.startTime() != null) {
                Instant end = requireNonNullElse(table.endTime(), now);
                first = first.isBefore(table.startTime()) ? first : table.startTime();
                last = last.isAfter(end) ? last : end;
            }
        }
        long millis = last.isAfter(first) ? Duration.between(first, last).toMillis() : 0;
        boolean loaded = !tables.isEmpty() && tables.stream().allMatch(Pace::loaded);
        return new Pace(
                rows, total, loaded ? 1 : (double) rows / Math.max(1, total), millis == 0 ? 0 : fresh * 1000 / millis);
    }

    /** Whether every row of the table is in the target. */
    public static boolean loaded(Progress.TableRows table) {
        return table.stage() == Progress.Stage.POST_LOAD || table.stage() == Progress.Stage.DONE;
    }

    /** Whether the table's rows are being worked on. */
    public static boolean busy(Progress.TableRows table) {
        return switch (table.stage()) {
            case CHECKING, STAGING, COPYING -> true;
            case WAITING, POST_LOAD, DONE, FAILED -> false;
        };
    }

    /** Such as 4:07 or 1:04:07. */
    public static String clock(Duration time) {
        return time.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    public int percent() {
        return (int) (fraction * 100);
    }

    /** Empty if no rows are left, or there is no rate to go by. */
    public Optional<Duration> timeLeft() {
        return rowsPerSecond == 0 || rows >= totalRows
                ? Optional.empty()
                : Optional.of(Duration.ofSeconds((totalRows - rows + rowsPerSecond - 1) / rowsPerSecond));
    }
}
