package io.maskwright.app.api.executions;

import io.javalin.http.HttpStatus;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.execution.VerifyRun;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Restartability;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.workspace.Request;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Verifies executions afresh on their requests' threads, a few at a time. */
final class Verifications implements AutoCloseable {
    private final Maskwright maskwright;
    private final Confinement confinement;
    private final int capacity;
    private final Set<VerifyRun> running = new HashSet<>();

    Verifications(Maskwright maskwright, Confinement confinement, int capacity) {
        this.maskwright = maskwright;
        this.confinement = confinement;
        this.capacity = capacity;
    }

    Verification verify(long execution, String caller) {
        VerifyRun run = maskwright
                .verify(execution, logins -> confined(execution, logins))
                .by(caller);
        admit(run);
        try {
            return run.execute();
        } finally {
            release(run);
        }
    }

    @Override
    public synchronized void close() {
        running.forEach(VerifyRun::cancel);
    }

    /** Verifying uses no mount, engine or store, so those need not be within the server's reach. */
    private Job.Endpoints confined(long execution, Job.Endpoints logins) {
        Request stored = maskwright.executions().request(execution);
        Job job = stored.job()
                .withConnector(logins)
                .withMount(null)
                .withEngines(List.of())
                .withRestartability(Restartability.DEFAULT);
        confinement.requireRunnable(new Request(job, stored.jobFile(), RunOptions.DEFAULT));
        return logins;
    }

    private synchronized void admit(VerifyRun run) {
        if (running.size() >= capacity) {
            throw new ApiError(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "The server is running " + Counted.of(capacity, "verification")
                            + ", which is its limit. Try again later.");
        }
        running.add(run);
    }

    private synchronized void release(VerifyRun run) {
        running.remove(run);
    }
}
