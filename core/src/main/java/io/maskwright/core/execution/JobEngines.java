package io.maskwright.core.execution;

import io.maskwright.core.job.JobEngine;
import io.maskwright.core.library.Library;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.remote.EnginePool;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The engines of one run, which its pre-checks reach. */
final class JobEngines {
    private final Library library;
    private @Nullable EnginePool pool;

    JobEngines(Library library) {
        this.library = library;
    }

    void check(RunContext run, Findings findings) {
        List<JobEngine> all = run.job().engines();
        List<JobEngine.Remote> remote = all.stream()
                .filter(JobEngine.Remote.class::isInstance)
                .map(JobEngine.Remote.class::cast)
                .distinct()
                .toList();
        if (!remote.isEmpty()) {
            checkRemote(run, remote, findings);
        } else if (!all.isEmpty()) {
            findings.fail(JobEngine.CHECK, "Spark is not available in this version. Remove the job's engine.");
        }
    }

    /** Empty unless the job has remote engines. */
    Optional<EnginePool> pool() {
        return Optional.ofNullable(pool);
    }

    private void checkRemote(RunContext run, List<JobEngine.Remote> remote, Findings findings) {
        if (run.job().mount() == null) {
            findings.fail(
                    JobEngine.CHECK,
                    "Remote engines get their splits through a shared folder, and the job has none. Give it a mount.");
        }
        pool = new EnginePool(remote, library.safe().passwords(), run.cancellation(), run::say, findings::add);
        findings.passUnlessFailed(JobEngine.CHECK, "The engines can mask " + pool.lanes() + " splits at a time.");
    }
}
