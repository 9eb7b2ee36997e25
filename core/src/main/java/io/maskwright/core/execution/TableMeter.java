package io.maskwright.core.execution;

import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Progress.Stage;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The counters of one table. */
final class TableMeter {
    private final String source;
    private final String target;
    private final Map<String, Long> nonConformant = new TreeMap<>();
    private long total;
    private long unloaded;
    private long masked;
    private long loaded;
    private long kept;
    private Stage stage = Stage.WAITING;
    private @Nullable Instant start;
    private @Nullable Instant end;
    private @Nullable String error;

    TableMeter(String source, String target, long estimatedRows) {
        this.source = source;
        this.target = target;
        this.total = estimatedRows;
    }

    synchronized void enter(Stage next) {
        if (stage != Stage.FAILED) {
            stage = next;
            if (start == null && next != Stage.WAITING) {
                start = Instant.now();
            }
            if (next == Stage.POST_LOAD || next == Stage.DONE) {
                total = loaded;
                end = end == null ? Instant.now() : end;
            }
        }
    }

    synchronized void unloaded(long rows) {
        unloaded += rows;
    }

    synchronized void masked(long rows) {
        masked += rows;
    }

    /** Negative for rows that were rolled back. */
    synchronized void loaded(long rows) {
        loaded += rows;
    }

    synchronized void staged(long rows) {
        total = rows;
        unloaded = rows;
        masked = rows;
        stage = Stage.WAITING;
    }

    /** Counts rows that an earlier attempt loaded. */
    synchronized void kept(long rows) {
        kept = rows;
        loaded = rows;
        unloaded = Math.max(unloaded, rows);
        masked = Math.max(masked, rows);
    }

    /** Adds the counts of a unit that is in the target. */
    synchronized void nonConformant(Map<String, Long> counts) {
        counts.forEach((column, count) -> nonConformant.merge(column, count, Long::sum));
    }

    /** Returns what takes the counts back to those of now, for a table that nothing else is loading. */
    synchronized Runnable mark() {
        Progress.TableRows before = snapshot();
        return () -> rewind(before);
    }

    private synchronized void rewind(Progress.TableRows before) {
        stage = before.stage();
        unloaded = before.unloadedRows();
        masked = before.maskedRows();
        loaded = before.loadedRows();
    }

    synchronized void failed(String message) {
        stage = Stage.FAILED;
        error = error == null ? message : error;
        end = Instant.now();
    }

    synchronized Progress.TableRows snapshot() {
        return new Progress.TableRows(
                source,
                target,
                stage,
                Math.max(total, unloaded),
                unloaded,
                masked,
                loaded,
                kept,
                start,
                end,
                error,
                nonConformant);
    }
}
