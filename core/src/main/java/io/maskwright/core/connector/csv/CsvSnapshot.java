package io.maskwright.core.connector.csv;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.rows.Batcher;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The files as they were at one moment. Nothing can freeze them, so one that changes ends the snapshot. */
final class CsvSnapshot implements Snapshot {
    private final Map<TableName, CsvFile> files = new HashMap<>();
    private final Map<TableName, String> stamps = new HashMap<>();
    private final Cancellation cancellation;

    CsvSnapshot(Path folder, List<TableCopy> copies, Cancellation cancellation) {
        this.cancellation = cancellation;
        for (TableCopy copy : copies) {
            CsvFile file = new CsvFile(folder, copy.source());
            files.put(copy.source().name(), file);
            stamps.put(copy.source().name(), file.stamp());
        }
    }

    @Override
    public List<Split> split(TableCopy copy, int count, @Nullable String key) {
        return count <= 1 || !file(copy).layout().seekable()
                ? List.of(Split.WHOLE)
                : Stretches.of(file(copy), count, cancellation).stream()
                        .map(stretch -> stretch.asSplit(
                                requireNonNull(stamps.get(copy.source().name()))))
                        .toList();
    }

    /** In a file that has changed, records start elsewhere. */
    @Override
    public boolean serves(TableCopy copy, Split split) {
        return split.equals(Split.WHOLE)
                || split.condition().startsWith(stamps.get(copy.source().name()) + " ");
    }

    @Override
    public void read(TableCopy copy, Split split, Consumer<RowBatch> sink) {
        Batcher batcher = new Batcher(copy.batchBytes(), sink);
        file(copy)
                .read(
                        CsvFile.Stretch.of(split),
                        copy.columns(),
                        takesBlankRows(copy) ? CsvFile.NullRows.of(copy) : CsvFile.NullRows.NONE,
                        batcher::next);
        batcher.flush();
        if (!unchanged(copy.source().name())) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.TRANSIENT, file(copy).path() + " changed while it was being read.");
        }
    }

    /** Where no row can be all NULL, such a line is a spreadsheet's padding. */
    private static boolean takesBlankRows(TableCopy copy) {
        Table target = copy.target();
        return copy.columnNames().stream()
                .allMatch(name -> !target.primaryKey().contains(name)
                        && target.column(name).map(Column::nullable).orElse(true));
    }

    @Override
    public Carryover carryover(List<TableCopy> copies) {
        // Files have no keys, so nothing says that their rows satisfy the target's.
        return new Carryover(
                List.of(),
                List.of(),
                copies.stream()
                        .flatMap(copy -> copy.target().foreignKeys().stream())
                        .map(key -> new Carryover.Orphans(key, 0))
                        .toList());
    }

    @Override
    public boolean alive() {
        return files.keySet().stream().allMatch(this::unchanged);
    }

    @Override
    public void close() {
        // No file stays open.
    }

    private boolean unchanged(TableName table) {
        return requireNonNull(files.get(table)).stamp().equals(stamps.get(table));
    }

    private CsvFile file(TableCopy copy) {
        return requireNonNull(files.get(copy.source().name()));
    }
}
