package io.maskwright.core.execution;

import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Something to do for one table, and what it waits for. */
final class Step {
    private final int order;
    private final TableName table;
    private final Runnable work;
    private final List<Step> dependents = new ArrayList<>();
    private final List<Step> followers = new ArrayList<>();
    private List<TableName> exclusive = List.of();
    private boolean reads;
    private int awaited;
    private boolean needFailed;

    Step(int order, TableName table, Runnable work) {
        this.order = order;
        this.table = table;
        this.work = work;
    }

    /** It runs only after these have succeeded. */
    Step needing(Collection<Step> steps) {
        steps.forEach(needed -> needed.dependents.add(this));
        awaited += steps.size();
        return this;
    }

    /** It runs only after these have ended, well or badly. */
    Step following(Collection<Step> steps) {
        steps.forEach(earlier -> earlier.followers.add(this));
        awaited += steps.size();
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

    void run() {
        work.run();
    }

    /** Tells the steps that wait for this one, and passes on those that now wait for nothing. */
    void ended(boolean succeeded, Consumer<Step> released) {
        dependents.forEach(dependent -> dependent.needFailed |= !succeeded);
        for (List<Step> waiting : List.of(dependents, followers)) {
            for (Step step : waiting) {
                if (--step.awaited == 0) {
                    released.accept(step);
                }
            }
        }
    }

    boolean blocks(Step other) {
        return !Collections.disjoint(exclusive, other.exclusive);
    }

    boolean waits() {
        return awaited > 0;
    }

    boolean needFailed() {
        return needFailed;
    }

    boolean reads() {
        return reads;
    }

    int order() {
        return order;
    }

    TableName table() {
        return table;
    }
}
