package io.maskwright.core.execution;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Job;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.plumbing.Threads;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs steps on a fixed number of lanes, each as soon as what it waits for is done. It keeps steps that would block
 * each other apart, so a lock wait always means another session. A failed step stops only its own table.
 */
final class Scheduler {
    private static final Comparator<Step> IN_ORDER = Comparator.comparingInt(Step::order);

    private final int lanes;
    private final int readers;
    private final int others;
    private final RunContext run;
    private final List<Step> steps = new ArrayList<>();
    private final NavigableSet<Step> readyReads = new TreeSet<>(IN_ORDER);
    private final NavigableSet<Step> readyOthers = new TreeSet<>(IN_ORDER);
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
        Step step = new Step(steps.size(), table, work);
        steps.add(step);
        return step;
    }

    /** Adds each table's steps; where the job lists an order, a table's steps wait until the one before has ended. */
    void inOrder(List<TablePlan> tables, Function<TablePlan, List<Step>> stepsOf) {
        List<Step> previous = List.of();
        for (TablePlan table : tables) {
            List<Step> own = stepsOf.apply(table);
            if (run.job().tableOrder() == Job.TableOrder.LISTED && !own.isEmpty()) {
                for (Step step : own) {
                    step.following(previous);
                }
                previous = own;
            }
        }
    }

    void run() {
        steps.stream().filter(step -> !step.waits()).forEach(this::release);
        List<Thread> helpers = IntStream.range(1, Math.min(lanes, steps.size()))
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
            throw new StepsFailed(failures.values());
        }
    }

    synchronized boolean failed(TableName table) {
        return failures.containsKey(table);
    }

    private void work() {
        for (Step step = next(); step != null; step = next()) {
            try {
                step.run();
                end(step, null);
            } catch (RuntimeException | Error failure) {
                end(step, failure);
            }
        }
    }

    private synchronized @Nullable Step next() {
        while (!stopping && !run.cancellation().isRequested()) {
            Step step = choose();
            if (step != null) {
                readyFor(step).remove(step);
                if (!step.needFailed() && !failed(step.table())) {
                    running.add(step);
                    return step;
                }
                step.ended(false, this::release);
                notifyAll();
            } else if (running.isEmpty()) {
                break;
            } else {
                await();
            }
        }
        return null;
    }

    /** Prefers a table that nobody is loading: one writer keeps its rows in order, and index builds are quicker for it. */
    private @Nullable Step choose() {
        long reading = running.stream().filter(Step::reads).count();
        Step other = running.size() - reading < others ? first(readyOthers, Step::blocks) : null;
        if (reading >= readers) {
            return other;
        }
        Step read = first(readyReads, (step, busy) -> step.table().equals(busy.table()));
        if (read != null && other != null) {
            return read.order() < other.order() ? read : other;
        }
        return read != null ? read : other != null ? other : first(readyReads, Step::blocks);
    }

    /** The first of these steps that clashes with none that is running. */
    private @Nullable Step first(Set<Step> ready, BiPredicate<Step, Step> clash) {
        for (Step step : ready) {
            if (running.stream().noneMatch(busy -> clash.test(step, busy))) {
                return step;
            }
        }
        return null;
    }

    private synchronized void release(Step step) {
        readyFor(step).add(step);
    }

    private Set<Step> readyFor(Step step) {
        return step.reads() ? readyReads : readyOthers;
    }

    private synchronized void end(Step step, @Nullable Throwable failure) {
        running.remove(step);
        step.ended(failure == null, this::release);
        if (failure != null && !run.cancellation().isRequested()) {
            failures.putIfAbsent(step.table(), failure);
            run.board().of(step.table()).failed(Failures.describe(failure));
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
