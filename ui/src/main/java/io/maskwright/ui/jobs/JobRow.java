package io.maskwright.ui.jobs;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.SavedJob;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.ui.execution.Phase;
import io.maskwright.ui.execution.TargetName;
import io.maskwright.ui.kit.Texts;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of the list of jobs.
 *
 * @param lastRun null if it has never run
 */
record JobRow(
        Path file,
        String name,
        boolean external,
        String source,
        String target,
        @Nullable Phase lastRun,
        String when) {
    /** Reads the workspace. */
    static JobRow of(SavedJob saved, Executions executions) {
        Job job = saved.job();
        if (job == null) {
            return new JobRow(saved.file(), saved.name(), saved.external(), Texts.get("jobs.unreadable"), "", null, "");
        }
        Endpoint target = job.with(RunOptions.DEFAULT).connector().givenTarget();
        Optional<Execution> last = target == null ? Optional.empty() : executions.latest(job.with(RunOptions.DEFAULT));
        return new JobRow(
                saved.file(),
                saved.name(),
                saved.external(),
                TargetName.of(job.connector().source().safeUrl()),
                target == null ? "" : TargetName.of(target.safeUrl()),
                last.map(execution -> Phase.of(execution.status())).orElse(null),
                last.map(execution -> Texts.dateAndTime(execution.createTime())).orElse(Texts.get("jobs.never")));
    }
}
