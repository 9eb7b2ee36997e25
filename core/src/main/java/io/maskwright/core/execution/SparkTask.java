package io.maskwright.core.execution;

import io.maskwright.core.cluster.SparkDriver;
import io.maskwright.core.cluster.TaskJars;
import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.SharingSource;
import io.maskwright.core.connector.SharingTarget;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.masking.Plugins;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.store.Json;
import io.maskwright.core.store.RestartStore;
import io.maskwright.core.store.UnitResult;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Copies one unit on a Spark executor. It inserts the unit's record before any row, in the same transaction, so a
 * second attempt waits on that primary key and then finds the work done.
 */
public final class SparkTask implements Consumer<UnaryOperator<String>> {
    private static final Duration REPORT_INTERVAL = Duration.ofMillis(200);
    private static final Duration CLAIM_PAUSE = Duration.ofSeconds(1);

    static {
        Plugins.useJars(TaskJars.pluginsReceived());
    }

    /** Asks Spark for another attempt. Spark logs what a task throws, so this says nothing. */
    private static final class TryAgain extends RuntimeException {
        TryAgain() {
            super("A connection failed. Maskwright's log of the execution has the cause.", null, false, false);
        }
    }

    @Override
    public void accept(UnaryOperator<String> run) {
        Attempt attempt = new Attempt(run);
        try {
            attempt.run();
        } catch (Cancellation.Cancelled dismissed) {
            // The run has ended, or its table has failed. It checks for itself that every unit is done.
        } catch (RuntimeException | Error failure) {
            attempt.tell(TaskCall.Failed.of(failure));
            if (Retries.worthRetrying(failure)) {
                throw new TryAgain();
            }
        }
    }

    private static final class Attempt {
        private final UnaryOperator<String> run;
        private final Cancellation cancellation = new Cancellation();
        private long rows;
        private long reportedAt = System.nanoTime();

        Attempt(UnaryOperator<String> run) {
            this.run = run;
        }

        void run() {
            TaskCall.Assignment assignment = call(new TaskCall.Start(), TaskCall.Assignment.class);
            TaskCall.Login from = assignment.source();
            TaskCall.Login to = assignment.target();
            try (Source source = Connectors.of(from.endpoint()).openSource(access(from));
                    Target target = Connectors.of(to.endpoint()).openTarget(access(to))) {
                requireSame(source, from);
                requireSame(target, to);
                if (assignment.work() != null) {
                    ((SharingTarget) target).joinRun();
                    tell(new TaskCall.Done(copyOnce((SharingSource) source, target, assignment.work())));
                }
            }
        }

        private UnitResult copyOnce(SharingSource source, Target target, TaskCall.Work work) {
            RestartStore store = RestartStore.inside(target, work.store());
            Unit unit = work.unit();
            while (true) {
                DatabaseFailure unclaimed;
                try (Transaction transaction = target.begin()) {
                    unclaimed = claim(store, transaction, unit);
                    if (unclaimed == null) {
                        UnitResult result = copy(source, transaction, work);
                        // Also asks whether the run is still there. If it dies now, no other starts before this commit.
                        report();
                        store.commit(transaction, ledger -> ledger.completeUnit(result));
                        return result;
                    }
                }
                Optional<UnitResult> done = store
                        .read()
                        .units()
                        .getOrDefault(unit.table().target(), List.of())
                        .stream()
                        .filter(result -> result.index() == unit.index())
                        .findFirst();
                if (done.isPresent()) {
                    return done.get();
                }
                if (!call(new TaskCall.Blocked(), Boolean.class)) {
                    throw unclaimed;
                }
                cancellation.pause(CLAIM_PAUSE);
            }
        }

        private static @Nullable DatabaseFailure claim(RestartStore store, Transaction transaction, Unit unit) {
            try {
                store.claim(transaction, unit.table().target(), unit.index());
                return null;
            } catch (DatabaseFailure takenOrBroken) {
                return takenOrBroken;
            }
        }

        private UnitResult copy(SharingSource source, Transaction transaction, TaskCall.Work work) {
            Unit unit = work.unit();
            report();
            try (Snapshot snapshot = source.join(work.ticket())) {
                Function<Consumer<RowBatch>, UnitResult> reader = sink -> {
                    RowChecksum checksum = new RowChecksum();
                    snapshot.read(unit.table().copy(), unit.split(), checksum.andThen(sink));
                    return checksum.result(unit, sums -> call(new TaskCall.Seal(sums), String.class));
                };
                return unit.write(
                        transaction, work.into(), sink -> unit.mask(work.keys().asKey(), reader, sink), written -> {
                            rows += written;
                            if (work.paced() || System.nanoTime() - reportedAt >= REPORT_INTERVAL.toNanos()) {
                                report();
                            }
                        });
            }
        }

        private void report() {
            cancellation.pause(Duration.ofMillis(call(new TaskCall.Loaded(rows), Long.class)));
            reportedAt = System.nanoTime();
        }

        /** To a worker, "localhost" is the worker, where a clone of the database might well answer. */
        private static void requireSame(Database database, TaskCall.Login login) {
            Identity found = database.identity();
            if (!found.equals(login.identity())) {
                throw new DatabaseFailure(
                        // A server that has restarted looks like a clone of itself.
                        found.lineage().equals(login.identity().lineage())
                                ? DatabaseFailure.Kind.TRANSIENT
                                : DatabaseFailure.Kind.OTHER,
                        "A Spark worker finds another server than this computer does at "
                                + login.endpoint().safeUrl() + ". Name the " + login.role()
                                + " by an address that means the same on every worker.");
            }
        }

        private Access access(TaskCall.Login login) {
            return new Access(login.endpoint(), login.role(), 1, true, cancellation, login.settings());
        }

        /** For a call that needs no answer. */
        @SuppressWarnings("ReturnValueIgnored")
        void tell(TaskCall call) {
            run.apply(Json.write(call));
        }

        private <T> T call(TaskCall call, Class<T> answerType) {
            String answer = run.apply(Json.write(call));
            if (answer.equals(SparkDriver.Desk.NO_ANSWER)) {
                throw new Cancellation.Cancelled();
            }
            return Json.read(answer, answerType);
        }
    }
}
