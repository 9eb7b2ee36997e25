package io.maskwright.core.execution;

import io.maskwright.core.cluster.SparkDriver;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.store.Json;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.workspace.Progress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Answers the tasks of one table's Spark job, and keeps what they report. */
final class SparkDesk implements SparkDriver.Desk {
    /** An attempt that holds a unit and is silent for this long is not waited for. */
    private static final Duration SILENCE = Duration.ofMinutes(2);

    private final RunContext run;
    private final Throttle throttle;
    private final TableMeter meter;
    private final List<Slot> slots;
    private final Consumer<UnitResult> onLoaded;
    private @Nullable MaskwrightException failure;
    private boolean stopped;

    private static final class Slot {
        final TaskCall.Assignment assignment;
        long holder = -1;
        long heardAt;
        long rowsShown;
        boolean done;

        Slot(TaskCall.Assignment assignment) {
            this.assignment = assignment;
        }
    }

    /** There is one assignment for each partition. */
    SparkDesk(
            RunContext run,
            Throttle throttle,
            TableMeter meter,
            List<TaskCall.Assignment> assignments,
            Consumer<UnitResult> onLoaded) {
        this.run = run;
        this.throttle = throttle;
        this.meter = meter;
        this.slots = assignments.stream().map(Slot::new).toList();
        this.onLoaded = onLoaded;
    }

    @Override
    public synchronized String answer(int partition, long attempt, String text) {
        Slot slot = slots.get(partition);
        TaskCall call = Json.read(text, TaskCall.class);
        if (slot.done) {
            return NO_ANSWER;
        }
        if (call instanceof TaskCall.Done done) {
            show(slot, done.result().rows());
            slot.done = true;
            onLoaded.accept(done.result());
        } else if (call instanceof TaskCall.Failed failed) {
            note(failed, slot, attempt);
        } else if (!stopped) {
            return Json.write(reply(call, slot, attempt));
        }
        return NO_ANSWER;
    }

    private Object reply(TaskCall call, Slot slot, long attempt) {
        if (call instanceof TaskCall.Loaded loaded) {
            slot.holder = attempt;
            slot.heardAt = System.nanoTime();
            long added = Math.max(0, loaded.rows() - slot.rowsShown);
            show(slot, loaded.rows());
            return throttle.charge(added).toMillis();
        }
        if (call instanceof TaskCall.Seal seal) {
            return run.sealer().fingerprint(seal.sums());
        }
        if (call instanceof TaskCall.Blocked) {
            return slot.holder >= 0 && System.nanoTime() - slot.heardAt < SILENCE.toNanos();
        }
        meter.enter(Progress.Stage.COPYING);
        return slot.assignment;
    }

    private void note(TaskCall.Failed failed, Slot slot, long attempt) {
        if (slot.holder == attempt) {
            slot.holder = -1;
            show(slot, 0);
        }
        if (!stopped) {
            failure = failed.exception();
            stopped = !Retries.worthRetrying(failure);
            if (!stopped) {
                run.say(failed.message() + " Spark tries again.");
            }
        }
    }

    /** Counts back when an attempt starts over. */
    private void show(Slot slot, long rows) {
        long added = rows - slot.rowsShown;
        slot.rowsShown = rows;
        meter.unloaded(added);
        meter.masked(added);
        meter.loaded(added);
    }

    /** Dismisses any task that is left, and takes back the rows that were not committed. */
    synchronized void close() {
        stopped = true;
        slots.stream().filter(slot -> !slot.done).forEach(slot -> show(slot, 0));
    }

    /** Throws unless every unit is in the target, whatever Spark thinks of its job. */
    synchronized void requireAllDone(Optional<String> sparksReason) {
        if (!slots.stream().allMatch(slot -> slot.done)) {
            throw failure != null
                    ? failure
                    : new MaskwrightException(
                            "Spark did not finish every unit. Look at the workers' logs, then restart."
                                    + sparksReason
                                            .map(reason -> " Spark says: " + reason)
                                            .orElse(""));
        }
    }
}
