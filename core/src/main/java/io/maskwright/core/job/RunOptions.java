package io.maskwright.core.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The choices of one run, which add to the job's own.
 *
 * @param target a JDBC URL that replaces the job's target
 * @param redo tables to do again when continuing, as {@code table} or {@code schema.table}
 * @param recreate whether to drop and create the target tables whose columns differ from the source's
 */
public record RunOptions(
        @Nullable String target, boolean replace, boolean inPlace, Mode mode, List<String> redo, boolean recreate) {
    public static final RunOptions DEFAULT = new RunOptions(null, false, false, Mode.AUTO, List.of());

    public RunOptions(@Nullable String target, boolean replace, boolean inPlace, Mode mode, List<String> redo) {
        this(target, replace, inPlace, mode, redo, false);
    }

    public enum Mode {
        /** Continues the job's unfinished execution, and otherwise starts a new one. */
        AUTO,
        /** The same, but does nothing if the last execution succeeded. */
        CONTINUE,
        /** Starts over. */
        CLEAN,
        /** Starts over and records no units. */
        OFF
    }

    /** The target without any password: safe to show and store. */
    public @Nullable String safeTarget() {
        return target == null ? null : Secrets.removeFrom(target);
    }

    @Override
    public String toString() {
        return "RunOptions[target=%s, replace=%s, inPlace=%s, mode=%s, redo=%s]"
                .formatted(safeTarget(), replace, inPlace, mode, redo);
    }
}
