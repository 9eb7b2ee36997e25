package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.staging.StagingArea;
import io.maskwright.core.store.Header;
import io.maskwright.core.store.StoreState;
import io.maskwright.core.verification.Receipt;
import io.maskwright.core.workspace.ActiveExecution;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import io.maskwright.core.workspace.Status;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one run from its pre-checks to a finished target, trying again after transient errors. */
final class Runner {
    private final RunContext run;

    private final Executions executions;
    private final Databases databases;
    private final Conclusion conclusion;
    private final Function<Continuation, ActiveExecution> onStart;
    private final Retries retries = new Retries();
    private @Nullable SourceSupply source;

    /** @param onStart records the execution once the pre-checks have passed */
    Runner(
            RunContext run,
            Executions executions,
            Databases databases,
            Conclusion conclusion,
            Function<Continuation, ActiveExecution> onStart) {
        this.run = run;

        this.executions = executions;
        this.databases = databases;
        this.conclusion = conclusion;
        this.onStart = onStart;
    }

    /** Returns an earlier execution if that left nothing to do. */
    Optional<Execution> run() {
        Preflight preflight = new Preflight(run, databases, executions);
        Destination destination = preflight.openTarget(true);
        Continuation continuation = preflight.continuation(destination);
        Preflight.Cleared cleared;
        try {
            Optional<Execution> finished =
                    preflight.findings().failed() ? Optional.empty() : alreadyFinished(destination, continuation);
            if (finished.isPresent()) {
                return finished.filter(execution -> execution.status() == Status.SUCCEEDED);
            }
            cleared = prepare(preflight, destination, continuation);
        } catch (MaskwrightException failure) {
            throw preflight.report(failure);
        }
        ActiveExecution active = start(continuation);
        active.clearTargetComplete();
        preflight.findings().list().stream()
                .filter(finding -> finding.severity() == Finding.Severity.WARNING)
                .map(Finding::message)
                .forEach(run::say);
        Preflight.Cleared last = passUntilDone(cleared, active);
        // A kill after the store is gone must not leave a finished target looking like someone else's rows.
        active.markTargetComplete();
        last.destination().store().end();
        tidyMount(last.area());
        return Optional.empty();
    }

    private Optional<Execution> alreadyFinished(Destination destination, Continuation continuation) {
        StoreState state = destination.state();
        if (state.header() != null
                || !run.options().redo().isEmpty()
                || (run.job().inPlace() && state.maskedInPlace().isEmpty())) {
            return Optional.empty();
        }
        boolean onlyContinues = run.options().mode() == RunOptions.Mode.CONTINUE;
        Optional<Execution> complete = continuation
                .earlier()
                .filter(execution -> executions.targetComplete(execution.id())
                        && (onlyContinues
                                || !run.job().replaceTarget()
                                || run.job().inPlace()));
        if (complete.isPresent()) {
            start(continuation);
            tidyMount(Optional.ofNullable(run.job().mount())
                    .map(mount -> new StagingArea(run.job(), continuation.token(), run.key())));
            return complete;
        }
        Optional<Execution> succeeded = executions
                .latest(run.job())
                .filter(execution -> onlyContinues && execution.status() == Status.SUCCEEDED);
        succeeded.ifPresent(execution -> run.say("Nothing to continue: execution " + execution.id() + " succeeded."));
        return succeeded;
    }

    private ActiveExecution start(Continuation continuation) {
        ActiveExecution active = onStart.apply(continuation);
        run.say((continuation.continues() ? "Continuing the unfinished execution " : "Started execution ") + active.id()
                + " of the job \"" + run.job().name() + "\".");
        return active;
    }

    private Preflight.Cleared prepare(Preflight preflight, Destination destination, Continuation continuation) {
        Preflight.Cleared cleared = preflight.clear(destination, continuation);
        Plan plan = cleared.plan();
        run.board().reset(plan);
        if (cleared.staged().isEmpty()) {
            int lanes = databases.source().lanes();
            SourceSupply opened = new SourceSupply(run, plan, databases.openSnapshot(plan), lanes);
            source = opened;
            if (plan.inPlace()) {
                InPlacePass.rehearse(
                        run, plan, opened, destination.state().tables().keySet());
            }
        }
        return cleared;
    }

    private Preflight.Cleared passUntilDone(Preflight.Cleared first, ActiveExecution active) {
        Preflight.Cleared cleared = first;
        List<String> redo = Stream.concat(run.options().redo().stream(), conclusion.faultyTables(active.id()).stream())
                .toList();
        boolean connected = true;
        while (true) {
            try {
                cleared = connected ? cleared : reconnect(cleared);
                Receipt.Draft draft = new Receipt.Draft(cleared.plan());
                conclusion.conclude(active, draft, pass(cleared, redo), source);
                return cleared;
            } catch (MaskwrightException failure) {
                run.cancellation().check();
                Duration pause =
                        retries.pauseAfter(failure, run.board().rowsLoaded()).orElseThrow(() -> failure);
                run.say(failure.getMessage() + " Trying again.");
                // A snapshot that shares the target's connection goes with it.
                boolean sameSnapshot =
                        !cleared.plan().sameDatabase() && cleared.area().isEmpty() && databases.snapshotAlive();
                if (!sameSnapshot) {
                    databases.closeSource();
                    source = null;
                    if (connected || failure instanceof StepsFailed) {
                        active.nextAttempt(String.valueOf(failure.getMessage()));
                    }
                }
                databases.closeTarget();
                connected = false;
                run.board().activity("Waiting to try again");
                run.cancellation().pause(pause);
            }
        }
    }

    /** Reads the store afresh. Unless the snapshot has survived, it also plans afresh, under a new one. */
    private Preflight.Cleared reconnect(Preflight.Cleared earlier) {
        if (!databases.target().hold()) {
            // The connections that were lost may not have noticed yet.
            throw new DatabaseFailure(DatabaseFailure.Kind.TRANSIENT, "Another run holds the target.");
        }
        Preflight preflight = new Preflight(run, databases, executions);
        Destination destination = Destination.read(run.job(), databases, preflight.findings());
        Header header = destination.state().header();
        String token = earlier.continuation().token();
        Header before = earlier.destination().state().header();
        if (header != null && !header.token().equals(token) && !header.equals(before)) {
            throw new MaskwrightException("Another run has taken over the target.");
        }
        Continuation continuation =
                new Continuation(token, header != null && header.token().equals(token), Optional.empty());
        return source != null
                ? new Preflight.Cleared(earlier.plan(), destination, continuation, earlier.area(), Optional.empty())
                : prepare(preflight, destination, continuation);
    }

    private Load pass(Preflight.Cleared cleared, List<String> redo) {
        Plan plan = cleared.plan();
        run.board().reset(plan);
        run.board().unloadStarted();
        UnitSupply supply = supply(cleared);
        Destination destination = cleared.destination();
        List<TableWork> tables = new Reconciler(
                        run, plan, supply, destination, cleared.continuation().continues())
                .reconcile(redo);
        Load load = new Load(
                run,
                plan,
                supply,
                destination,
                tables,
                cleared.continuation().token(),
                databases.engines().loader(run, supply, destination));
        if (plan.inPlace()) {
            new InPlacePass(load, databases::closeSource).run();
        } else {
            // In one SQLite file the snapshot is the target's own connection, which may be in use.
            new CopyPass(load, plan.sameDatabase() || conclusion.needsSource() ? () -> {} : databases::closeSource)
                    .run();
        }
        return load;
    }

    private UnitSupply supply(Preflight.Cleared cleared) {
        if (cleared.area().isEmpty()) {
            return requireNonNull(source);
        }
        StoreState state = cleared.destination().state();
        Staging staging = cleared.staged()
                .orElseGet(() -> Staging.fill(
                        run,
                        cleared.area().orElseThrow(),
                        cleared.plan(),
                        requireNonNull(source),
                        cleared.plan().inPlace() ? state.maskedInPlace() : Set.of(),
                        databases.engines().pool()));
        databases.closeSource();
        staging.report();
        return staging;
    }

    private void tidyMount(Optional<StagingArea> area) {
        if (run.job().retainExecutionData() == Job.Retention.ALWAYS) {
            area.ifPresent(kept -> run.say("The staged files stay in " + kept.folder() + "."));
        } else {
            area.ifPresent(StagingArea::delete);
        }
    }
}
