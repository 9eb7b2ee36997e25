package io.maskwright.core.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plan.UnitRewriter;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.remote.Protocol.Report;
import io.maskwright.core.remote.Protocol.State;
import io.maskwright.core.remote.Protocol.Task;
import io.maskwright.core.rows.BadValue;
import io.maskwright.core.staging.EngineMounts;
import io.maskwright.core.store.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Masks splits for other servers. It knows no workspace, so it can neither use its own key nor store theirs. */
public final class EngineService {
    private static final Duration REPORT_INTERVAL = Duration.ofMillis(200);

    private final EngineMounts mounts;
    private final int lanes = Runtime.getRuntime().availableProcessors();
    private final Semaphore freeLanes = new Semaphore(lanes, true);

    /** The folders are given by name. */
    public EngineService(Map<String, Path> mounts) {
        this.mounts = new EngineMounts(mounts);
    }

    public String offer() {
        return Json.write(new Protocol.Offer(Protocol.VERSION, lanes, mounts.names()));
    }

    /** Throws a {@link UsageException} unless the text is a task. */
    public static Task parse(byte[] body) {
        try {
            Task task = Json.read(new String(body, UTF_8), Task.class);
            if (task != null
                    && Stream.of(task.table(), task.place(), task.keys(), task.parcel())
                            .allMatch(Objects::nonNull)) {
                return task;
            }
        } catch (MaskwrightException unreadable) {
            // Said below, in words that fit.
        }
        throw unreadable();
    }

    private static UsageException unreadable() {
        return new UsageException("The task cannot be read. Run the same version of Maskwright on both servers.");
    }

    /** Reports as it goes, which also tells it when the orchestrator has left. */
    public void run(Task task, OutputStream reports) {
        Work work = new Work(task, reports);
        try {
            work.reportEnd();
        } catch (Cancellation.Cancelled abandoned) {
            // Nobody is left to tell.
        }
    }

    private final class Work {
        private final Task task;
        private final OutputStream reports;
        private long rows;
        private Map<String, Long> nonConformant = Map.of();
        private volatile Map<String, Boolean> changed = Map.of();
        private long reportedAt = System.nanoTime();

        Work(Task task, OutputStream reports) {
            this.task = task;
            this.reports = reports;
        }

        void reportEnd() {
            try {
                takeLane();
                try {
                    mask();
                } finally {
                    freeLanes.release();
                }
            } catch (RuntimeException | Error failure) {
                report(
                        failure instanceof BadValue ? State.ROWS_FAILED : State.ENGINE_FAILED,
                        Failures.describe(failure));
                return;
            }
            report(State.DONE, null);
        }

        private void takeLane() {
            try {
                do {
                    report(State.WORKING, null);
                } while (!freeLanes.tryAcquire(1, TimeUnit.SECONDS));
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw new Cancellation.Cancelled();
            }
        }

        private void mask() {
            MaskingKey key = task.keys().asKey();
            UnitRewriter rewriter = rewriter(key);
            mounts.rewrite(
                    task.parcel(),
                    key,
                    (batch, sink) -> rewriter.rewrite(batch, masked -> {
                        if (rows == 0 && task.proof() != null && task.proof() != Protocol.proof(masked)) {
                            throw new MaskwrightException(
                                    "It masks " + task.table().source()
                                            + " differently. Give it the same Maskwright and plug-ins as this computer.");
                        }
                        rows += batch.rows();
                        if (System.nanoTime() - reportedAt >= REPORT_INTERVAL.toNanos()) {
                            report(State.WORKING, null);
                        }
                        sink.accept(masked);
                    }));
            nonConformant = rewriter.nonConformant();
            changed = rewriter.changed();
        }

        /** The orchestrator has made the same from its own plan, so only a malformed task can trip this up. */
        private UnitRewriter rewriter(MaskingKey key) {
            try {
                EngineMounts.deriveKeys(key);
                return new UnitRewriter(task.table(), key, task.place());
            } catch (RuntimeException failure) {
                throw failure instanceof MaskwrightException ours ? ours : unreadable();
            }
        }

        private void report(State state, @Nullable String problem) {
            try {
                reports.write(
                        (Json.write(new Report(state, rows, nonConformant, changed, problem)) + "\n").getBytes(UTF_8));
                reports.flush();
                reportedAt = System.nanoTime();
            } catch (IOException gone) {
                throw new Cancellation.Cancelled();
            }
        }
    }
}
