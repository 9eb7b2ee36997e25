package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.workspace.Execution;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Strikes once, when a run has reached a stage. It is told the run's activities, and its requests to a server. */
final class Moment {
    /** In the order of a run. One that passes unseen is taken to begin with the next. */
    enum Stage {
        PRE_CHECKS("Checking", null),
        STAGING("Staging|Masking every", null),
        SET_UP("Creating|Setting", null),
        LOAD("Copying", null),
        KEYS("Restoring|Swapping", null),
        STATISTICS("Finishing", "ANALYZE "),
        AFTER_SQL("Finishing", "UPDATE visit SET"),
        VERIFICATION("Verifying|Done|Stopped", null);

        private final String activity;
        private final String statement;

        Stage(String activity, String statement) {
            this.activity = activity;
            this.statement = statement;
        }
    }

    private final Stage stage;
    private final Pattern activities;
    private final long delayNanos;
    private final Runnable fault;
    private final AtomicBoolean struck = new AtomicBoolean();
    private volatile String latest = "";
    private volatile String description = "";

    /** @param server if so, a stage that has a statement of its own waits for that */
    Moment(Stage stage, boolean server, Random random, Runnable fault) {
        this.stage = stage;
        this.activities = Pattern.compile(Stream.of(Stage.values())
                .skip(server && stage.statement != null ? Stage.VERIFICATION.ordinal() : stage.ordinal())
                .map(later -> later.activity)
                .collect(joining("|")));
        // Stages last from a millisecond to a second, so short delays are the likelier.
        this.delayNanos = (long) (Math.pow(random.nextDouble(), 3) * (server ? 80e6 : 30e6));
        this.fault = fault;
    }

    /** Executes a run on another thread, and reports each change of its activity on this one. */
    static Execution watch(Run run, Supplier<Execution> executing, Consumer<String> activities) {
        CompletableFuture<Execution> running =
                CompletableFuture.supplyAsync(executing, work -> new Thread(work).start());
        String reported = "";
        for (boolean ended = false; !ended; LockSupport.parkNanos(300_000)) {
            ended = running.isDone();
            String activity = run.progress().activity();
            if (!activity.equals(reported)) {
                reported = activity;
                activities.accept(activity);
            }
        }
        return running.join();
    }

    void activity(String activity) {
        latest = activity;
        if (activities.matcher(activity).lookingAt() && !struck.getAndSet(true)) {
            LockSupport.parkNanos(delayNanos);
            description = delayNanos / 1_000_000 + " ms into \"" + activity + "\"";
            fault.run();
        }
    }

    void request(String request) {
        if (stage.statement != null && request.contains(stage.statement) && !struck.getAndSet(true)) {
            description = "at \"" + stage.statement.strip() + "\" in \"" + latest + "\"";
            fault.run();
        }
    }

    @Override
    public String toString() {
        return description;
    }
}
