package io.maskwright.core.subset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The addresses of one table's chosen rows, and which of them are still to be followed. Adding costs what is added. */
final class RowSet {
    /** What an array and its place in a list take beside its bytes. */
    private static final int OVERHEAD = 28;

    private static final int MOST_MERGED = 512;

    private final Spill spill;
    private final long sortBytes;
    private final List<SortedRun> followed = new ArrayList<>();
    private final List<SortedRun> waiting = new ArrayList<>();

    RowSet(Spill spill, long sortBytes) {
        this.spill = spill;
        this.sortBytes = sortBytes;
    }

    /** Adds what a search finds, and returns the addresses that are new. They last until the set is next followed. */
    SortedRun add(Consumer<Consumer<byte[]>> search) {
        Sorter found = new Sorter();
        search.accept(found);
        found.flush();
        List<SortedRun.Cursor> known = Stream.concat(followed.stream(), waiting.stream())
                .map(run -> run.from(0))
                .toList();
        SortedRun fresh = known.isEmpty()
                ? SortedRun.merge(spill, found.runs)
                : SortedRun.merge(spill, found.runs, address -> isNew(known, address));
        if (fresh.size() > 0) {
            waiting.add(fresh);
        }
        return fresh;
    }

    private static boolean isNew(List<SortedRun.Cursor> known, byte[] address) {
        for (SortedRun.Cursor cursor : known) {
            if (cursor.reaches(address)) {
                return false;
            }
        }
        return true;
    }

    boolean waits() {
        return !waiting.isEmpty();
    }

    /** Hands over the addresses that wait. The follower may add more, which then wait in their turn. */
    void follow(Consumer<SortedRun> follower) {
        SortedRun wave = SortedRun.merge(spill, waiting);
        waiting.clear();
        followed.add(wave);
        follower.accept(wave);
        // Runs of like size are merged, which keeps them few however many waves there are.
        while (followed.size() > 1) {
            List<SortedRun> lastTwo = followed.subList(followed.size() - 2, followed.size());
            if (lastTwo.get(0).size() > 2 * lastTwo.get(1).size()) {
                break;
            }
            SortedRun merged = SortedRun.merge(spill, lastTwo);
            lastTwo.clear();
            followed.add(merged);
        }
    }

    void waitAgain() {
        waiting.addAll(followed);
        followed.clear();
    }

    /** Every address. The set is of no further use. */
    SortedRun finish() {
        waitAgain();
        return SortedRun.merge(spill, waiting);
    }

    private final class Sorter implements Consumer<byte[]> {
        private final List<SortedRun> runs = new ArrayList<>();
        private final List<byte[]> unsorted = new ArrayList<>();
        private long bytes;

        @Override
        public void accept(byte[] address) {
            unsorted.add(address);
            bytes += OVERHEAD + address.length;
            if (bytes >= sortBytes) {
                flush();
            }
        }

        void flush() {
            unsorted.sort(Arrays::compareUnsigned);
            runs.add(new SortedRun(spill, unsorted.iterator()));
            unsorted.clear();
            bytes = 0;
            if (runs.size() == MOST_MERGED) {
                SortedRun merged = SortedRun.merge(spill, runs);
                runs.clear();
                runs.add(merged);
            }
        }
    }
}
