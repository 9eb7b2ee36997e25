package io.maskwright.core.execution;

import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Loads each table's units with one Spark job, which takes none of this process's connections. */
record SparkLoader(RunContext run, SparkCluster cluster, Destination destination) implements UnitLoader {
    /** Enough for small tables to keep every core busy. */
    private static final int TABLES_AT_ONCE = 64;

    @Override
    public Scheduler scheduler() {
        int lanes = destination.target().lanes();
        return new Scheduler(lanes + TABLES_AT_ONCE, TABLES_AT_ONCE, lanes, run);
    }

    @Override
    public Function<TableWork, List<Runnable>> open(BiConsumer<TableWork, UnitResult> committed) {
        BiConsumer<TableWork, Consumer<UnitResult>> spark = cluster.loader(destination.store());
        return work -> work.pending().isEmpty()
                ? List.of()
                : List.of(() -> spark.accept(work, result -> committed.accept(work, result)));
    }

    @Override
    public void done() {
        cluster.release();
    }
}
