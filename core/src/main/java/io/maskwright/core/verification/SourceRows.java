package io.maskwright.core.verification;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.masking.Values;
import io.maskwright.core.masking.text.Ascii;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.BadValue;
import io.maskwright.core.rows.BatchMasker;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.rows.FieldDigest;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ValueKind;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a table of the source should have become: its rows, read as the run read them and masked again. */
final class SourceRows {
    private static final Set<ValueKind> IDENTIFYING =
            EnumSet.of(ValueKind.TEXT, ValueKind.DYNAMIC, ValueKind.INTEGER, ValueKind.DECIMAL, ValueKind.UUID);

    private record Tally(
            ColumnMask rule,
            int position,
            AtomicLong values,
            AtomicLong changed,
            LeakSearch.@Nullable Watched secrets) {}

    private final Subject subject;
    private final Sides sides;
    private final TablePlan table;
    private final Evidence.Load load;
    private final Pairing pairing;
    private final Sums sums;
    private final List<Tally> tallies;
    private final AtomicLong written = new AtomicLong();
    private List<Split> splits = List.of();
    private volatile boolean changed;
    private volatile @Nullable String failure;

    SourceRows(Subject subject, Sides sides, TablePlan table, Evidence.Load load, Pairing pairing, LeakSearch leaks) {
        this.subject = subject;
        this.sides = sides;
        this.table = table;
        this.load = load;
        this.pairing = pairing;
        this.sums = new Sums(pairing, load.rows());
        Map<String, ColumnMask> masks = table.masks().stream().collect(toMap(ColumnMask::column, mask -> mask));
        this.tallies = pairing.columns().stream()
                .filter(Pairing.Compared::masked)
                .map(column -> tally(requireNonNull(masks.get(column.name())), column, leaks))
                .toList();
    }

    private Tally tally(ColumnMask rule, Pairing.Compared column, LeakSearch leaks) {
        Algorithm algorithm = Algorithms.of(rule.mask());
        boolean searched = IDENTIFYING.contains(column.source().type().kind()) && !algorithm.takesDateFormat();
        return new Tally(
                rule,
                column.position(),
                new AtomicLong(),
                new AtomicLong(),
                searched
                        ? leaks.masked(new ColumnName(table.source(), column.name()), !algorithm.has(Trait.LOOKUP))
                        : null);
    }

    /** One task for each unit. Between them they fill the sums. */
    List<Sides.Task> reading(LongConsumer rowsRead) {
        guarded(() -> splits = sides.splits(table, load.splits()));
        changed = !splits.equals(load.splits()) || load.units().size() != splits.size();
        return IntStream.range(0, splits.size())
                .mapToObj(unit -> new Sides.Task(table.target(), () -> guarded(() -> sum(unit, rowsRead))))
                .toList();
    }

    private void sum(int unit, LongConsumer rowsRead) {
        FieldDigest digest =
                new FieldDigest(table.copy().columnNames(), table.copy().masked());
        String checksum = read(splits.get(unit), digest, (source, masked, loaded) -> {
            sums.add(pairing.hashTravelling(loaded), loaded.rows());
            tallies.forEach(tally -> count(tally, source, masked));
            rowsRead.accept(source.rows());
        });
        written.addAndGet(digest.value());
        if (!changed && !checksum.equals(load.units().get(unit).checksum())) {
            changed = true;
        }
    }

    private static void count(Tally tally, Cells source, Cells masked) {
        int field = tally.position();
        BitSet differing = new BitSet(source.rows());
        int unchanged = 0;
        for (int row = 0; row < source.rows(); row++) {
            if (!source.sameAs(masked, row, field)) {
                differing.set(row);
            } else if (source.length(row, field) > 0 && !isBlank(source.text(field), row)) {
                unchanged++;
            }
        }
        tally.values().addAndGet((long) unchanged + differing.cardinality());
        tally.changed().addAndGet(differing.cardinality());
        if (tally.secrets() != null) {
            tally.secrets().lookFor(() -> source.text(field), differing);
        }
    }

    private static boolean isBlank(Values text, int row) {
        return Ascii.isBlank(text.bytes(), text.start(row), text.start(row) + text.length(row));
    }

    /** Reads every row once more. */
    void addTo(Differences differences) {
        guarded(() -> splits.forEach(
                split -> read(split, batch -> {}, (source, masked, loaded) -> differences.addSource(source, loaded))));
    }

    private interface Versions {
        /** The same rows: as they were read, masked, and then in the target's format. */
        void accept(Cells source, Cells masked, Cells loaded);
    }

    private String read(Split split, Consumer<RowBatch> loadedRows, Versions sink) {
        TableCopy copy = table.copy();
        RowFormat format = Connectors.format(copy.format());
        RowFormat loadFormat = Connectors.format(copy.loadFormat());
        List<Column> targetColumns = copy.readBack(copy.columns()).columns();
        BatchMasker masker = table.masker(format, subject.key(), "");
        UnaryOperator<RowBatch> converter = table.converter(format, "");
        AtomicReference<String> checksum = new AtomicReference<>("");
        sides.overlap(rows -> checksum.set(sides.readSource(table, split, rows)), batch -> {
            RowBatch masked = masker.mask(batch);
            RowBatch loaded = converter.apply(masked);
            Cells target = new Cells(loaded, loadFormat, targetColumns);
            loadedRows.accept(loaded);
            sink.accept(
                    tallies.isEmpty() ? target : new Cells(batch, format, copy.columns()),
                    format.equals(loadFormat) ? target : new Cells(masked, format, copy.columns()),
                    target);
        });
        return requireNonNull(checksum.get());
    }

    private void guarded(Runnable work) {
        try {
            if (failure == null) {
                work.run();
            }
        } catch (MaskwrightException unreadable) {
            subject.rethrowIfOwn(unreadable);
            // The message of a bad value names its row by a key, which is a source value.
            failure = unreadable instanceof BadValue
                    ? "The source now holds values that the job cannot copy."
                    : "The source could not be read. " + unreadable.getMessage();
        }
    }

    /** Empty if the sums are not complete. */
    Optional<Sums> sums() {
        return failure == null ? Optional.of(sums) : Optional.empty();
    }

    /** Why the sums are not those of the rows that the run wrote, if they are not. */
    Optional<String> doubt() {
        if (failure != null || changed) {
            return Optional.of(requireNonNullElse(failure, "The source has changed since the run."));
        }
        return written.get() == load.written()
                ? Optional.empty()
                : Optional.of(
                        "The masks now give other values than in the run: a lookup file or a plug-in has changed.");
    }

    List<Verification.Masked> masked() {
        return tallies.stream()
                .filter(tally -> failure == null)
                .map(tally -> new Verification.Masked(
                        tally.rule().column(),
                        tally.values().get(),
                        tally.changed().get()))
                .toList();
    }
}
