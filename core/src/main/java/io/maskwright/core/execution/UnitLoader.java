package io.maskwright.core.execution;

import io.maskwright.core.store.UnitResult;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Who moves a unit's rows into the target: this process, or a Spark cluster. */
interface UnitLoader {
    /** A scheduler with room for this loader's steps and for the target's own. */
    Scheduler scheduler();

    /**
     * Readies the load, before any lane is busy.
     *
     * @param committed is told of each unit that is in the target
     * @return what gives the work that loads a table's pending units
     */
    Function<TableWork, List<Runnable>> open(BiConsumer<TableWork, UnitResult> committed);

    /** The last unit has committed. */
    default void done() {}
}
