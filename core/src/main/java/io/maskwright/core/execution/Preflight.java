package io.maskwright.core.execution;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.job.Job;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.Planner;
import io.maskwright.core.plan.TargetChecks;
import io.maskwright.core.plan.TargetState;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.staging.StagingArea;
import io.maskwright.core.workspace.Executions;
import java.util.Optional;
import java.util.Set;

/** Every pre-check of a run, in the order in which their inputs become known. Nothing here writes. */
final class Preflight {
    private static final String CONNECTIONS = "Connections";

    /**
     * A run that may go ahead.
     *
     * @param staged the finished staging that it continues from, in which case the source is not needed
     */
    record Cleared(
            Plan plan,
            Destination destination,
            Continuation continuation,
            Optional<StagingArea> area,
            Optional<Staging> staged) {}

    private final RunContext run;
    private final Job job;
    private final Databases databases;
    private final Executions executions;
    private final Findings findings = new Findings();

    Preflight(RunContext run, Databases databases, Executions executions) {
        this.run = run;
        this.job = run.job();
        this.databases = databases;
        this.executions = executions;
    }

    Findings findings() {
        return findings;
    }

    /** Opens the target. If that fails, the source is tried too, so that both faults are reported at once. */
    Destination openTarget(boolean hold) {
        checkSettings();
        if (job.connector().target().production()
                || (job.restartability().dataSource() != null
                        && job.restartability().dataSource().production())) {
            findings.fail(
                    "Production",
                    "The " + (job.connector().target().production() ? "target" : "restartability store")
                            + " is marked as production, and Maskwright never writes to production. Choose another database.");
            findings.refuseIfFailed();
        }
        try {
            return Destination.open(job, databases, hold, findings);
        } catch (MaskwrightException failure) {
            if (!findings.failed(Destination.LOCK_CHECK)) {
                report(failure);
                try {
                    databases.source().catalog();
                } catch (MaskwrightException sourceFailure) {
                    report(sourceFailure);
                }
            }
            throw new Refusal(findings.list());
        }
    }

    /** Throws a {@link Refusal} with every finding if one has failed. */
    Cleared clear(Destination destination, Continuation continuation) {
        Cleared cleared = examine(destination, continuation);
        findings.refuseIfFailed();
        return cleared;
    }

    /** The result is cleared only if no finding has failed. */
    Cleared examine(Destination destination, Continuation continuation) {
        Optional<StagingArea> area =
                Optional.ofNullable(job.mount()).map(mount -> new StagingArea(job, continuation.token(), run.key()));
        if (area.filter(StagingArea::keyDiffers).isPresent()) {
            Continuation.refuseKey(findings);
        }
        // A table is redone from the source as it is now, and in place the source is there in any case.
        Optional<Staging> staged = area.filter(found -> run.options().redo().isEmpty() && !job.inPlace())
                .flatMap(found -> Staging.finished(run, found));
        TargetState target = TargetState.read(
                destination.target(),
                destination.catalog(),
                destination.state().unfinished(addedToByOthers(destination)));
        Plan plan = staged.map(Staging::plan).orElseGet(() -> plan(target));
        findings.passUnlessFailed(
                CONNECTIONS,
                staged.isPresent()
                        ? "The target answers, and the mount holds every row."
                        : "Source and target answer.");
        new TargetChecks(job, target, run.suspects(), findings)
                .check(plan, destination.store().toCreateInTarget());
        continuation.check(run, plan, destination.state(), findings);
        if (job.inPlace() && !destination.store().inTarget()) {
            findings.fail(
                    "In place",
                    "Masking in place needs the restartability store in the same database. Remove restartability.data_source.");
        }
        if (staged.isEmpty()) {
            databases.engines().check(run, plan, destination, findings);
            area.ifPresent(found -> found.check(
                    plan.tables().stream()
                            .mapToLong(table -> table.size().bytes())
                            .sum(),
                    findings));
        }
        return new Cleared(plan, destination, continuation, area, staged);
    }

    Continuation continuation(Destination destination) {
        return Continuation.decide(run, executions, destination.state(), findings);
    }

    private Set<TableName> addedToByOthers(Destination destination) {
        return job.replaceTarget()
                ? Set.of()
                : destination.addedToByOthers().stream()
                        .filter(table -> run.options().redo().stream().noneMatch(table::answersTo))
                        .collect(toSet());
    }

    private Plan plan(TargetState target) {
        Source source = databases.source();
        Target store = databases.outsideStore();
        if (store != null
                && store.identity().sameAs(source.identity())
                && !store.identity().sameAs(target.database().identity())) {
            findings.fail(
                    "Restartability",
                    "The restartability store would be in the source, which is never written to. Choose another data source.");
        }
        return new Planner(job, source, target, findings)
                .plan(run.key(), run.suspects(), run.options().recreate(), plan -> {
                    run.board().activity("Finding the subset's rows");
                    return databases.openSubset(plan);
                });
    }

    private void checkSettings() {

        if (job.keyFingerprint() != null
                && !job.keyFingerprint().equalsIgnoreCase(run.key().fingerprint())) {
            findings.fail(
                    "Masking key",
                    "The job was made for the masking key " + job.keyFingerprint() + ", but this one is "
                            + run.key().fingerprint()
                            + ", so it would give other masked values. Import the job's key " + Advice.IMPORT_KEY
                            + ".");
        }
        if (job.inPlace() && !run.recordsUnits()) {
            findings.fail(
                    "In place",
                    "Masking in place needs restartability, or an interruption could mask rows twice. "
                            + Advice.STORE_ON + ".");
        }
    }

    /** Turns a failure that came before anything was written into a finding. */
    Refusal report(MaskwrightException failure) {
        run.cancellation().check();
        if (failure instanceof Refusal refusal) {
            findings.addAll(refusal.findings());
        } else {
            findings.fail(CONNECTIONS, String.valueOf(failure.getMessage()));
        }
        return new Refusal(findings.list());
    }
}
