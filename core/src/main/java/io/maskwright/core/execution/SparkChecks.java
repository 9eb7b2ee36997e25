package io.maskwright.core.execution;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.SharingSource;
import io.maskwright.core.connector.SharingTarget;
import io.maskwright.core.connector.Source;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.problem.Advice;

/** What a job must be like for Spark to keep the promises of a run on this computer. */
record SparkChecks(RunContext run, Findings findings) {
    void check(Source source, Destination destination) {
        Job job = run.job();
        if (job.engines().size() > 1) {
            fail("A job runs on one Spark cluster, and then on no other engine. Keep one.");
        }
        if (job.inPlace()) {
            fail("Spark does not mask in place. Remove the engine, or give the job another target.");
        }
        if (!job.subset().isEmpty()) {
            fail(
                    "A subset's rows are chosen and read on this computer, so Spark cannot copy them. Use remote engines, or this computer.");
        }
        if (job.mount() != null) {
            fail("Spark's tasks stream from the source to the target, and stage nothing. Remove the job's mount.");
        }
        if (SparkCluster.tasks(job) < 1) {
            fail(
                    "Spark's tasks need connections besides this computer's. Raise the job's connection limits to 2 or more.");
        }
        if (source instanceof SharingSource sharing) {
            sharing.obstacleToSharing().ifPresent(this::fail);
        } else {
            fail("Spark's tasks must all read one snapshot, which a "
                    + Connectors.of(job.connector().source()).name()
                    + " source cannot share between computers. Use remote engines, or this computer.");
        }
        checkTarget(destination);
    }

    /** A task that is tried again doubles no row only because its rows commit with its record. */
    private void checkTarget(Destination destination) {
        if (!(destination.target() instanceof SharingTarget)) {
            fail("Several computers cannot load a "
                    + Connectors.of(run.job().connector().target()).name()
                    + " target. Use remote engines, or this computer.");
        }
        if (!run.recordsUnits() || !destination.store().inTarget()) {
            fail("Spark needs the restartability store in the target, or a task that is tried again could double rows."
                    + " " + Advice.STORE_ON + ", and restartability's enabled and data_source.");
        }
    }

    private void fail(String message) {
        findings.fail(JobEngine.CHECK, message);
    }
}
