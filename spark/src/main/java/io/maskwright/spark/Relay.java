package io.maskwright.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;
import org.jspecify.annotations.Nullable;

/**
 * Carries a task's calls to Maskwright, and the answers back. Keys and passwords travel only this way: Spark neither
 * stores nor shows these messages, as it would a setting, a closure or a broadcast.
 */
public final class Relay implements SparkPlugin {
    private static final BlockingQueue<String> ANSWERS = new LinkedBlockingQueue<>();

    private static volatile boolean hungUp;
    private static volatile @Nullable PluginContext executor;

    /** Spark logs a message that it cannot deliver. The answer is bytes, which print as nothing and need no class of ours. */
    private record Message(String job, int partition, long attempt, String text) implements Serializable {
        @Override
        public String toString() {
            return "a message about task " + attempt;
        }
    }

    /** On an executor, from any of a task's threads. Empty if the driver could not be asked. */
    static Optional<String> call(String job, TaskContext task, String text) {
        Message message = new Message(job, task.partitionId(), task.taskAttemptId(), text);
        try {
            // Spark kills a task whose twin has succeeded.
            return task.isInterrupted()
                    ? Optional.empty()
                    : Optional.of(new String((byte[]) requireNonNull(executor).ask(message), UTF_8));
        } catch (Exception driverGone) {
            return Optional.empty();
        }
    }

    /** On the driver. */
    static void answer(String text) {
        ANSWERS.add(text);
    }

    /** On the driver, once Maskwright has gone: every call now goes unanswered. */
    static void hangUp() {
        hungUp = true;
        answer("");
    }

    @Override
    public DriverPlugin driverPlugin() {
        return new DriverPlugin() {
            @Override
            public synchronized Object receive(Object received) throws InterruptedException {
                Message call = (Message) received;
                Pipe.send(
                        "call",
                        call.job(),
                        String.valueOf(call.partition()),
                        String.valueOf(call.attempt()),
                        call.text());
                return (hungUp ? "" : ANSWERS.take()).getBytes(UTF_8);
            }
        };
    }

    @Override
    public ExecutorPlugin executorPlugin() {
        return new ExecutorPlugin() {
            @Override
            public void init(PluginContext context, Map<String, String> extra) {
                executor = context;
            }
        };
    }
}
