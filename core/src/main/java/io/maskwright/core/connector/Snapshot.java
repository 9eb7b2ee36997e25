package io.maskwright.core.connector;

import io.maskwright.core.problem.Refusal;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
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

    /** Reads many splits as if they were one. */
    default void readEach(TableCopy copy, Stream<Split> splits, Consumer<RowBatch> sink) {
        splits.forEach(split -> read(copy, split, sink));
    }

    /** What a subset finds its rows with. */
    default RowSearch search() {
        throw new Refusal(
                RowSearch.CHECK,
                "A subset needs a database as its source, since files run no SQL and have no keys. Remove the subset,"
                        + " or first copy the files into SQLite and take it from there.");
    }

    Carryover carryover(List<TableCopy> copies);

    /** For a copy of only some rows: those in the splits of each table. */
    default Carryover carryover(List<TableCopy> copies, Function<TableName, Stream<Split>> copied) {
        return carryover(copies);
    }

    /** False once a lost connection has taken the view with it. */
    boolean alive();

    @Override
    void close();
}
