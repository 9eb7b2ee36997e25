package io.maskwright.core.subset;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.RowSearch;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot in which the tables hold only a subset's rows. Whatever reads through it, be it a load, a restart's
 * comparison or a verification, sees the same ones.
 */
public final class SubsetSnapshot implements Snapshot {
    private static final long HELD_BYTES = 16L << 20;
    private static final long SORTED_BYTES = 8L << 20;

    /** Counting more rows of a whole table would cost more than the figure is worth. */
    private static final long MOST_COUNTED = 200_000;

    /** It is no SQL, so a snapshot that knows nothing of the subset fails on it and does not read every row. */
    private static final Pattern PART = Pattern.compile("subset (\\w+) part (\\d+) of (\\d+)");

    private final Snapshot whole;
    private final SubsetPlan plan;
    private final String digest;
    private final Map<TableName, Table> tables;
    private final RowSearch search;
    private final Spill spill;
    private final Map<TableName, Closure.Chosen> chosen;
    private volatile boolean closed;

    /** What finding the rows needs. Keys that do not fit in memory go to the folder, encrypted. */
    public record Means(MaskingKey key, Path folder, Cancellation cancellation) {}

    /** Finds the rows. It takes the snapshot over, and closes it if that fails. */
    public SubsetSnapshot(Snapshot whole, SubsetPlan plan, List<TableCopy> copies, Means means) {
        this.whole = whole;
        this.plan = plan;
        this.digest = plan.digest();
        this.tables = copies.stream()
                .map(TableCopy::source)
                .collect(toMap(Table::name, table -> table, (first, second) -> first));
        Spill opened = new Spill(means.folder(), HELD_BYTES, means.cancellation());
        this.spill = opened;
        try {
            this.search = whole.search();
            this.chosen = new Closure(plan, tables, search, () -> new RowSet(opened, SORTED_BYTES))
                    .compute(new Starts(search, tables, means.key()));
        } catch (RuntimeException | Error failure) {
            whole.close();
            opened.close();
            throw failure;
        }
    }

    public boolean isOpenFor(@Nullable SubsetPlan wanted) {
        return !closed && plan.equals(wanted);
    }

    /** What each table gets, the starting tables first. The sizes are the source's. */
    public List<Share> shares(Map<TableName, TableSize> sizes) {
        return tables.keySet().stream()
                .map(table ->
                        share(table, sizes.getOrDefault(table, TableSize.EMPTY).rows()))
                .sorted(Comparator.comparing(Share::role).thenComparing(Share::table))
                .toList();
    }

    private Share share(TableName table, long estimate) {
        Closure.Chosen own = chosen.get(table);
        if (own != null) {
            return own.share();
        }
        boolean exact = estimate <= MOST_COUNTED;
        return new Share(
                table,
                Reach.Role.WHOLE,
                exact ? search.count(RowSearch.Rows.all(table(table)), List.of()) : estimate,
                exact,
                List.of());
    }

    /** The first of a table's chosen rows; empty for a table that is copied whole. */
    public Optional<Sample> sample(TableCopy copy, RowFormat format, int rows) {
        return Optional.ofNullable(chosen.get(copy.source().name())).map(own -> {
            // Every column is read as a masked one is, which is as text that can be shown.
            TableCopy shown = new TableCopy(
                    copy.source(),
                    copy.source(),
                    copy.columns(),
                    copy.columnNames(),
                    List.of(),
                    format.id(),
                    format.id(),
                    copy.batchBytes());
            RowBatch first = new RowBatch(4096);
            read(shown, own.addresses(), 0, Math.min(rows, own.addresses().size()), batch -> {
                if (first.size() <= Sample.MAX_BYTES) {
                    first.put(batch.bytes(), 0, batch.size());
                    first.countRows(batch.rows());
                }
            });
            return new Sample(format, copy.columns(), first);
        });
    }

    /** Whether any row that is copied references a parent by this key. */
    public boolean uses(ForeignKey key) {
        return copied(key.table()).anyMatch(rows -> search.count(rows, key.columns()) > 0);
    }

    private Stream<RowSearch.Rows> copied(TableName name) {
        Closure.Chosen own = chosen.get(name);
        return own == null
                ? Stream.of(RowSearch.Rows.all(table(name)))
                : new AddressLists(search, table(name), own.addresses()).stream();
    }

    @Override
    public List<Split> split(TableCopy copy, int count, @Nullable String key) {
        return chosen.containsKey(copy.source().name())
                ? IntStream.range(0, count)
                        .mapToObj(part -> new Split("subset " + digest + " part " + part + " of " + count))
                        .toList()
                : whole.split(copy, count, key);
    }

    @Override
    public boolean serves(TableCopy copy, Split split) {
        Matcher part = PART.matcher(split.condition());
        return chosen.containsKey(copy.source().name())
                ? part.matches() && part.group(1).equals(digest)
                : !part.matches() && whole.serves(copy, split);
    }

    /** Of a table that is narrowed, {@link Split#WHOLE} is all the chosen rows. */
    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        Closure.Chosen own = chosen.get(copy.source().name());
        if (own == null) {
            whole.read(copy, split, sink);
            return;
        }
        long size = own.addresses().size();
        Matcher part = PART.matcher(split.condition());
        if (part.matches()) {
            long index = Long.parseLong(part.group(2));
            long count = Long.parseLong(part.group(3));
            read(copy, own.addresses(), size * index / count, size * (index + 1) / count, sink);
        } else if (split.equals(Split.WHOLE)) {
            read(copy, own.addresses(), 0, size, sink);
        } else {
            throw new IllegalArgumentException("not a split of this subset");
        }
    }

    private void read(TableCopy copy, SortedRun addresses, long from, long to, Consumer<RowBatch> sink) {
        Table table = table(copy.source().name());
        AtomicLong rows = new AtomicLong();
        whole.readEach(
                copy,
                new AddressLists(search, table, addresses, from, to).stream().map(search::only),
                sink.andThen(batch -> rows.addAndGet(batch.rows())));
        if (search.tellsApart(table) ? rows.get() != to - from : rows.get() < to - from) {
            throw new MaskwrightException(
                    "The subset chose " + (to - from) + " rows of " + table.name() + ", but their keys find " + rows
                            + ". Look for keys that are not valid text in their character set.");
        }
    }

    @Override
    public Carryover carryover(List<TableCopy> copies) {
        return whole.carryover(copies, table -> copied(table).map(search::only));
    }

    @Override
    public boolean alive() {
        return spill.usable() && whole.alive();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            whole.close();
            spill.close();
        }
    }

    private Table table(TableName name) {
        return requireNonNull(tables.get(name));
    }
}
