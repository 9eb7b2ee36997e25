package io.maskwright.spark;

import java.util.HashSet;
import java.util.Set;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;

/** Tells Maskwright how many executors there are, since Spark itself would wait for one for ever. */
public final class ExecutorCount extends SparkListener {
    private final Set<String> executors = new HashSet<>();

    @Override
    public void onExecutorAdded(SparkListenerExecutorAdded event) {
        executors.add(event.executorId());
        report();
    }

    @Override
    public void onExecutorRemoved(SparkListenerExecutorRemoved event) {
        executors.remove(event.executorId());
        report();
    }

    private void report() {
        Pipe.send("executors", String.valueOf(executors.size()));
    }
}
