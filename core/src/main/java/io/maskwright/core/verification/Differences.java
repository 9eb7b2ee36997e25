package io.maskwright.core.verification;

import io.maskwright.core.problem.Counted;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Takes a closer look at a table whose sums differ, to say what kind of fault is in which column. */
final class Differences {
    private static final int EXPECTED = 0;
    private static final int ACTUAL = 1;
    private static final int SOURCE = 2;
    private static final int SIDES = 3;

    private final TableName table;
    private final Pairing pairing;
    private final Sums expected;
    private final Sums actual;
    private final HashSpill spill;
    private final int width;
    private final boolean[] suspect;
    /** Columns that may differ for good reason, where only a value that cannot be chance counts as the source's. */
    private final boolean[] excused;

    private final long[] lacking;
    private final long[] putBack;
    private long missing;
    private long doubled;
    private long foreign;

    /** @param edited whether the job's own SQL may have changed the table */
    Differences(TableName table, Pairing pairing, Sums expected, Sums actual, boolean edited, HashSpill spill) {
        this.table = table;
        this.pairing = pairing;
        this.expected = expected;
        this.actual = actual;
        this.spill = spill;
        this.width = pairing.width();
        this.lacking = new long[width];
        this.putBack = new long[width];
        this.suspect = new boolean[width];
        this.excused = new boolean[width];
        Totals wanted = expected.totals();
        Totals found = actual.totals();
        boolean otherRows =
                wanted.rows() != found.rows() || (pairing.keyed() && wanted.identities() != found.identities());
        Set<Integer> differing = new HashSet<>(wanted.altered(found));
        differing.addAll(pairing.keyed() ? wanted.swapped(found, true) : List.of());
        for (int index = 0; index < width; index++) {
            Pairing.Compared column = pairing.column(index);
            boolean strict = column.spelling().strict();
            suspect[index] = (otherRows || differing.contains(index)) && (column.masked() || (strict && !edited));
            excused[index] = edited || (!strict && !pairing.keyed());
        }
    }

    /** Whether reading both sides again would tell more than the sums do. */
    boolean needsRows() {
        return IntStream.range(0, width).anyMatch(index -> suspect[index]);
    }

    void addSource(Cells source, Cells masked) {
        long[] wanted = pairing.hashTravelling(masked);
        long[] clear = pairing.hashTravelling(source);
        add(wanted, masked.rows(), EXPECTED, (row, identity, index) -> {
            int cell = row * width + index;
            if (pairing.column(index).masked()
                    && clear[cell] != wanted[cell]
                    && (!excused[index]
                            || Distinctive.isWhole(
                                    source.text(pairing.column(index).position()), row))) {
                record(identity, index, clear[cell], SOURCE);
            }
        });
    }

    void addTarget(Cells cells) {
        add(pairing.hashCompared(cells), cells.rows(), ACTUAL, (row, identity, index) -> {});
    }

    private interface CellListener {
        void added(int row, long identity, int index);
    }

    private void add(long[] hashes, int rows, int side, CellListener listener) {
        for (int row = 0; row < rows; row++) {
            long identity = pairing.identity(hashes, row);
            if (!pairing.counts(hashes, row) || !expected.mayDiffer(actual, identity)) {
                continue;
            }
            if (pairing.keyed()) {
                record(identity, width, 0, side);
            }
            for (int index = 0; index < width; index++) {
                if (suspect[index]) {
                    record(identity, index, hashes[row * width + index], side);
                    listener.added(row, identity, index);
                }
            }
        }
    }

    /** The index past the last column stands for the row itself. */
    private void record(long identity, int index, long cell, int side) {
        boolean bound =
                index == width || (pairing.keyed() && !pairing.column(index).key());
        spill.add(
                Pairing.mix((bound ? Pairing.mix(identity) : 0) + Pairing.term(cell, index)),
                (long) index * SIDES + side);
    }

    /** Counts what was added. Call it once, before asking for results. */
    void tally() {
        long surplus = actual.totals().rows() - expected.totals().rows();
        if (!pairing.keyed()) {
            missing = Math.max(0, -surplus);
            foreign = Math.max(0, surplus);
        }
        spill.forEachSlice(slice -> {
            Map<Long, long[]> counts = new HashMap<>();
            slice.forEach((hash, detail) -> {
                long[] count = counts.computeIfAbsent(hash, unused -> new long[] {0, 0, 0, detail / SIDES});
                count[(int) (detail % SIDES)]++;
            });
            counts.values()
                    .forEach(count ->
                            tally((int) count[SIDES], count[EXPECTED], count[ACTUAL], count[SOURCE], surplus > 0));
        });
    }

    private void tally(int index, long wanted, long found, long clear, boolean rowsAdded) {
        long fewer = Math.max(0, wanted - found);
        long more = Math.max(0, found - wanted);
        if (index == width) {
            missing += fewer;
            doubled += wanted > 0 ? more : 0;
            foreign += wanted > 0 ? 0 : more;
        } else {
            lacking[index] += fewer;
            // A doubled row may hold a mask that is also some other row's source value.
            putBack[index] += wanted > 0 && (rowsAdded || excused[index]) ? 0 : Math.min(more, clear);
        }
    }

    List<Observation> sourceValues() {
        return IntStream.range(0, width)
                .filter(index -> putBack[index] > 0)
                .mapToObj(index -> Observation.fault(
                        Observation.Kind.SOURCE_VALUE,
                        table,
                        pairing.column(index).name(),
                        putBack[index],
                        Counted.of(putBack[index], "row holds its", "rows hold their")
                                + " source value, and not the mask."))
                .toList();
    }

    List<Observation> all() {
        List<Observation> found = new ArrayList<>(sourceValues());
        found.addAll(rows());
        List<Integer> swapped = expected.totals().swapped(actual.totals(), pairing.keyed());
        List<Integer> altered = expected.totals().altered(actual.totals());
        for (int index = 0; index < width; index++) {
            Pairing.Compared column = pairing.column(index);
            long count = lacking[index] - missing - putBack[index];
            if (swapped.contains(index) && column.spelling().strict()) {
                found.add(swapped(table, column.name(), pairing.keyed() || swapped.size() == 1));
            } else if (!column.spelling().strict()) {
                if (altered.contains(index) && missing + doubled + foreign + putBack[index] == 0) {
                    found.add(respelled(column));
                }
            } else if (count > 0) {
                found.add(Observation.fault(
                        Observation.Kind.ALTERED,
                        table,
                        column.name(),
                        count,
                        Counted.of(count, "value differs", "values differ")
                                + (column.masked()
                                        ? " from the mask of the source's."
                                        : " from the source's, though the column is kept.")));
            }
        }
        return found;
    }

    static Observation swapped(TableName table, String column, boolean certain) {
        return Observation.fault(
                Observation.Kind.SWAPPED,
                table,
                column,
                0,
                "values have moved between rows" + (certain ? "." : ", in this column or in another of the table."));
    }

    private Observation respelled(Pairing.Compared column) {
        return Observation.warning(
                Observation.Kind.ALTERED,
                table,
                column.name(),
                0,
                "some values read differently from what was written, as the type "
                        + column.spelling().type().base() + " may rightly cause."
                        + (column.masked() ? " None of them is its source value." : ""));
    }

    private List<Observation> rows() {
        List<Observation> found = new ArrayList<>();
        // A row whose key was altered is both missing and foreign.
        String key = missing > 0 && foreign > 0 && pairing.key().size() == 1
                ? pairing.key().get(0)
                : null;
        if (missing > 0) {
            found.add(Observation.fault(
                    Observation.Kind.ROWS_MISSING,
                    table,
                    key,
                    missing,
                    Counted.of(missing, "row is", "rows are") + " missing."));
        }
        if (doubled > 0) {
            found.add(Observation.fault(
                    Observation.Kind.ROWS_ADDED,
                    table,
                    null,
                    doubled,
                    Counted.of(doubled, "row is", "rows are") + " doubled."));
        }
        if (foreign > 0) {
            found.add(Observation.fault(
                    Observation.Kind.ROWS_ADDED,
                    table,
                    key,
                    foreign,
                    pairing.keyed()
                            ? Counted.of(foreign, "row has", "rows have") + " a key ("
                                    + String.join(", ", pairing.key()) + ") that no row of the source leads to."
                            : "it has " + Counted.of(foreign, "row") + " more than the source."));
        }
        return found;
    }
}
