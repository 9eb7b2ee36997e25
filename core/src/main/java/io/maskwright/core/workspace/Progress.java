package io.maskwright.core.workspace;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How far an execution has come.
 *
 * @param activity what is happening now, in a few words, such as "Building indexes"
 * @param tasks Unload, Masking, Load and Post Load, in that order
 * @param postLoad Triggers, Indexes and Constraints
 */
public record Progress(String activity, List<Task> tasks, List<TableRows> tables, List<Restored> postLoad) {
    public static final Progress NONE = new Progress("Starting", List.of(), List.of(), List.of());

    public record Task(
            String name,
            Status status,
            @Nullable Instant startTime,
            @Nullable Instant endTime) {}

    public enum Stage {
        WAITING,
        /** Comparing finished work with the source, or masking without writing. */
        CHECKING,
        STAGING,
        COPYING,
        POST_LOAD,
        DONE,
        FAILED
    }

    /**
     * One table's rows.
     *
     * @param totalRows an estimate until the table is unloaded
     * @param keptRows the part of the loaded rows that earlier attempts wrote, which a rate must leave out
     * @param nonConformant by column, how many loaded values did not conform and became NULL or were scrambled
     */
    public record TableRows(
            String source,
            String target,
            Stage stage,
            long totalRows,
            long unloadedRows,
            long maskedRows,
            long loadedRows,
            long keptRows,
            @Nullable Instant startTime,
            @Nullable Instant endTime,
            @Nullable String error,
            Map<String, Long> nonConformant) {
        public TableRows {
            nonConformant = Collections.unmodifiableMap(new TreeMap<>(nonConformant));
        }
    }

    /** How many objects of one type have been put back. */
    public record Restored(String type, int total, int processed) {}
}
