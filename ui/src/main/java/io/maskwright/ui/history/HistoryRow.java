package io.maskwright.ui.history;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.execution.ExecutionViewModel;
import io.maskwright.ui.execution.Phase;
import io.maskwright.ui.execution.TargetName;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.progress.Pace;
import java.time.Duration;
import java.time.Instant;

/**
 * One line of the history, worded in advance, since an execution reads its tables from the workspace on demand.
 *
 * @param id zero for a run that has no execution on record
 */
record HistoryRow(long id, String job, String target, Phase phase, String started, String time, String note) {
    static HistoryRow of(Execution execution, Instant now) {
        Duration worked = execution.attempts().stream()
                .map(attempt -> Duration.between(attempt.startTime(), requireNonNullElse(attempt.endTime(), now)))
                .reduce(Duration.ZERO, Duration::plus);
        return new HistoryRow(
                execution.id(),
                execution.jobName(),
                TargetName.of(execution.target()),
                Phase.of(execution.status()),
                Texts.dateAndTime(execution.createTime()),
                Pace.clock(worked),
                note(execution, now));
    }

    static HistoryRow of(ExecutionViewModel unrecorded) {
        return new HistoryRow(
                0, unrecorded.title().getValue(), "", unrecorded.phase().get(), "", "", "");
    }

    String number() {
        return id == 0 ? "" : Long.toString(id);
    }

    private static String note(Execution execution, Instant now) {
        if (execution.status().active()) {
            Progress progress = execution.progress();
            return Texts.get(
                    "history.note.running", Pace.of(progress.tables(), now).fraction(), progress.activity());
        }
        return execution.restartable() ? Texts.get("history.note.restartable") : "";
    }
}
