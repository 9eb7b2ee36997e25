package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.job.Job;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.BadValue;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs steps on a fixed number of lanes, each as soon as what it waits for is done. It keeps steps that would block
 * each other apart, so a lock wait always means another session. A failed step stops only its own table.
 */
final class Scheduler {
    private enum State {
        WAITING,
        RUNNING,
        DONE,
        FAILED
    }

    /** Something to do for one table. */
    static final class Step {
        private final TableName table;
        private final Runnable work;
        private final List<Step> needs = new ArrayList<>();
        private final List<Step> follows = new ArrayList<>();
        private List<TableName> exclusive = List.of();
        private boolean reads;
        private State state = State.WAITING;

        private Step(TableName table, Runnable work) {
            this.table = table;
            this.work = work;
        }

        /** It runs only after these have succeeded. */
        Step needing(Collection<Step> steps) {
            needs.addAll(steps);
            return this;
        }

        /** It takes one of the source's lanes. */
        Step reading() {
            reads = true;
            return this;
        }

        /** No other such step runs on these tables at the same time. */
        Step locking(List<TableName> tables) {
            exclusive = tables;
            return this;
        }
    }

    /** Thrown after every step that could run has run. */
    static final class StepsFailed extends MaskwrightException {
        private final boolean worthRetrying;
        private final boolean rowsAtFault;

        private StepsFailed(Map<TableName, Throwable> failures) {
            super(failures.values().stream()
                    .map(Failures::describe)
                    .distinct()
                    .limit(20)
                    .collect(joining("\n")));
            this.worthRetrying = failures.values().stream().anyMatch(Retries::worthRetrying);
            this.rowsAtFault = failures.values().stream()
                    .anyMatch(failure -> failure instanceof BadValue
                            || (failure instanceof DatabaseFailure database
                                    && database.kind() == DatabaseFailure.Kind.REJECTED_ROWS));
        }

        /** Whether the same masks on the same rows would only fail again. */
        boolean rowsAtFault() {
            return rowsAtFault;
        }

        boolean worthRetrying() {
            return worthRetrying;
        }
    }

    private final int lanes;
    private final int readers;
    private final int others;
    private final RunContext run;
    private final List<Step> waiting = new ArrayList<>();
    private final List<Step> running = new ArrayList<>();
    private final Map<TableName, Throwable> failures = new LinkedHashMap<>();
    private boolean stopping;

    Scheduler(int lanes, int readers, RunContext run) {
        this(lanes, readers, lanes, run);
    }

    /** @param others how many steps that do not read may run at once */
    Scheduler(int lanes, int readers, int others, RunContext run) {
        this.others = others;
        this.lanes = lanes;
        this.readers = readers;
        this.run = run;
    }

    /** Steps that are added first are preferred. */
    Step add(TableName table, Runnable work) {
        Step step = new Step(table, work);
        waiting.add(step);
        return step;
    }

    /** Adds each table's steps; where the job lists an order, a table's steps wait until the one before has ended. */
    void inOrder(List<TablePlan> tables, Function<TablePlan, List<Step>> stepsOf) {
        List<Step> previous = List.of();
        for (TablePlan table : tables) {
            List<Step> steps = stepsOf.apply(table);
            if (run.job().tableOrder() == Job.TableOrder.LISTED && !steps.isEmpty()) {
                for (Step step : steps) {
                    step.follows.addAll(previous);
                }
                previous = steps;
            }
        }
    }

    void run() {
        List<Thread> helpers = IntStream.range(1, Math.min(lanes, waiting.size()))
                .mapToObj(lane -> Threads.daemon("maskwright-lane-" + lane, this::work))
                .toList();
        helpers.forEach(Thread::start);
        work();
        synchronized (this) {
            while (!running.isEmpty()) {
                await();
            }
        }
        run.cancellation().check();
        if (!failures.isEmpty()) {
            throw new StepsFailed(failures);
        }
    }

    synchronized boolean failed(TableName table) {
        return failures.containsKey(table);
    }

    private void work() {
        for (Step step = next(); step != null; step = next()) {
            try {
                step.work.run();
                end(step, null);
            } catch (RuntimeException | Error failure) {
                end(step, failure);
            }
        }
    }

    private synchronized @Nullable Step next() {
        while (!stopping && !waiting.isEmpty() && !run.cancellation().isRequested()) {
            Step step = choose();
            if (step != null) {
                waiting.remove(step);
                running.add(step);
                step.state = State.RUNNING;
                return step;
            }
            if (running.isEmpty()) {
                break;
            }
            await();
        }
        return null;
    }

    /** Prefers a table that nobody is loading: one writer keeps its rows in order, and index builds are quicker for it. */
    private @Nullable Step choose() {
        long reading = running.stream().filter(step -> step.reads).count();
        boolean readerFree = reading < readers;
        boolean otherFree = running.size() - reading < others;
        Step secondWriter = null;
        for (Iterator<Step> steps = waiting.iterator(); steps.hasNext(); ) {
            Step step = steps.next();
            if (!failures.isEmpty()
                    && (failed(step.table) || step.needs.stream().anyMatch(needed -> needed.state == State.FAILED))) {
                step.state = State.FAILED;
                steps.remove();
            } else if ((step.reads ? readerFree : otherFree) && ready(step)) {
                if (!step.reads || running.stream().noneMatch(other -> other.table.equals(step.table))) {
                    return step;
                }
                secondWriter = secondWriter == null ? step : secondWriter;
            }
        }
        return secondWriter;
    }

    private boolean ready(Step step) {
        for (Step needed : step.needs) {
            if (needed.state != State.DONE) {
                return false;
            }
        }
        for (Step earlier : step.follows) {
            if (earlier.state == State.WAITING || earlier.state == State.RUNNING) {
                return false;
            }
        }
        return step.exclusive.isEmpty()
                || running.stream().allMatch(other -> Collections.disjoint(other.exclusive, step.exclusive));
    }

    private synchronized void end(Step step, @Nullable Throwable failure) {
        running.remove(step);
        step.state = failure == null ? State.DONE : State.FAILED;
        if (failure != null && !run.cancellation().isRequested()) {
            failures.putIfAbsent(step.table, failure);
            run.board().of(step.table).failed(Failures.describe(failure));
            // A lost connection would only fail every other step as well.
            stopping |= Retries.worthRetrying(failure);
        }
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // Every caller loops.
    private void await() {
        try {
            wait();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new Cancellation.Cancelled();
        }
    }
}
