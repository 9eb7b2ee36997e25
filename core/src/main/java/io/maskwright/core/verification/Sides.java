package io.maskwright.core.verification;

import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;

/** The two databases of a verification, and the threads that read them. */
public interface Sides {
    /** Work on one table. */
    record Task(TableName table, Runnable work) {}

    Target target();

    /**
     * Freezes a view of the source, unless the run's own is still there.
     *
     * @return how many units can be read at once
     * @throws MaskwrightException if the source cannot be read as the plan has it
     */
    int openSource();

    boolean underRunSnapshot();

    /** The recorded splits, wherever those still serve. */
    List<Split> splits(TablePlan table, List<Split> recorded);

    /** Reads a unit as the run did, and returns the checksum that the run would record for it. */
    String readSource(TablePlan table, Split split, Consumer<RowBatch> sink);

    /** Ends the frozen view, and gives the source for other questions. */
    Source releaseSource();

    /** A fresh view of the given tables, with the rows that the run would copy now. The caller closes it. */
    Snapshot freshView(List<TableCopy> copies);

    void inParallel(int lanes, List<Task> tasks);

    /** Lets the sink work on one batch while the reader fetches the next. */
    void overlap(Consumer<Consumer<RowBatch>> reader, Consumer<RowBatch> sink);

    /** Does both at once, and returns or throws only when both have ended. */
    void beside(Runnable work, Runnable other);

    /** Says in a few words what is going on. */
    void announce(String activity);
}
