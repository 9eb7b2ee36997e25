package io.maskwright.core.connector;

import io.maskwright.core.rows.RowBatch;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One consistent view of a source. As many threads as the source has lanes may use it at once. */
public interface Snapshot extends AutoCloseable {
    /** At most {@code count} ranges of about equal size, and one more for NULL keys; on the key if one is given. */
    List<Split> split(TableCopy copy, int count, @Nullable String key);

    /** Whether a split that was made under an earlier snapshot still covers what it should. */
    default boolean serves(TableCopy copy, Split split) {
        return true;
    }

    /** Unchanged rows come in the same order every time. */
    void read(TableCopy copy, Split split, Consumer<RowBatch> sink);

    Carryover carryover(List<TableCopy> copies);

    /** False once a lost connection has taken the view with it. */
    boolean alive();

    @Override
    void close();
}
