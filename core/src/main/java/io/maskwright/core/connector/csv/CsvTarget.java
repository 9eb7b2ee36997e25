package io.maskwright.core.connector.csv;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.rows.Batcher;
import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes into a working folder, and moves each file into place only when all are whole. */
final class CsvTarget extends CsvFolder implements Target {
    private final Path work;
    private final Path ledgerFile;
    private @Nullable Target ledger;
    private boolean held;
    private boolean madeFolder;

    CsvTarget(Access access) {
        super(access);
        this.work = folder.resolve(".maskwright");
        this.ledgerFile = work.resolve("ledger.sqlite");
        Path parent = requireNonNullElse(folder.getParent(), folder);
        if (Files.exists(folder) ? !Files.isDirectory(folder) : !Files.isDirectory(parent)) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The " + access.role() + " " + folder + " is no folder, and cannot be made one. Check the path.");
        }
        // Files there are overwritten and deleted, which must not happen to whatever a link leads to.
        if (Files.isSymbolicLink(work) || list(work).stream().anyMatch(Files::isSymbolicLink)) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The working folder " + work + " is a symbolic link, or holds one. Remove the link.");
        }
    }

    @Override
    public Catalog catalog() {
        Catalog files = super.catalog();
        return files.with(files.tables(), Files.exists(ledgerFile) ? stores() : List.of());
    }

    @Override
    public boolean heldByAnother() {
        return Files.isDirectory(work) && ledger().heldByAnother();
    }

    @Override
    public boolean hold() {
        madeFolder = !Files.exists(folder);
        io(folder, () -> Files.createDirectories(work));
        held = ledger().hold();
        return held;
    }

    /** A file that cannot be understood counts as holding rows. */
    @Override
    public Set<TableName> holdingRows(List<Table> tables) {
        return tables.stream()
                .filter(table -> {
                    try {
                        return table.obstacle() != null
                                || new CsvFile(folder, table)
                                                .first(table.columns(), 1)
                                                .rows()
                                                .rows()
                                        > 0;
                    } catch (DatabaseFailure malformed) {
                        return true;
                    }
                })
                .map(Table::name)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public boolean holdsDeletedRows() {
        return false;
    }

    @Override
    public boolean masksInPlace() {
        return false;
    }

    @Override
    public List<Finding> checkWritable(List<Table> existing, Set<String> schemas, long bytesNeeded) {
        Path present = Files.exists(folder) ? folder : requireNonNull(folder.getParent());
        return List.of(
                Files.isWritable(present)
                        ? Sizes.check(bytesNeeded, present.toFile().getUsableSpace())
                        : Finding.failure(
                                "Privileges", "The folder " + present + " cannot be written. Check its permissions."));
    }

    @Override
    public List<String> dependents(Collection<TableName> tables) {
        return List.of();
    }

    @Override
    public List<SetAside> obstacles(Collection<TableName> tables, Set<TableName> large) {
        return List.of();
    }

    @Override
    public Structure structureFor(List<Table> tables) {
        return Structure.NONE;
    }

    @Override
    public Transaction begin() {
        return new CsvTransaction(new Parts(work, ledger()));
    }

    @Override
    public void readFinished(TableCopy copy, List<Column> columns, Consumer<RowBatch> sink) {
        Layout layout = Layout.of(copy);
        Batcher batcher = new Batcher(copy.batchBytes(), batch -> {
            access.cancellation().check();
            sink.accept(batch);
        });
        new CsvFile(layout.fileIn(folder, copy.target().name()), layout, Layout.header(copy))
                .read(CsvFile.Stretch.ALL, columns, CsvFile.NullRows.of(copy), batcher::next);
        batcher.flush();
    }

    @Override
    public void finish(List<TableCopy> copies, Carryover carryover, Consumer<String> warnings) {
        Parts parts = new Parts(work, ledger());
        Map<TableName, Table> before = super.catalog().tables();
        List<Path> joined = copies.stream().map(parts::join).toList();
        for (int at = 0; at < copies.size(); at++) {
            Path from = joined.get(at);
            Path to = folder.resolve(from.getFileName());
            io(to, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
            // The table's old file may have had another extension.
            TableName table = copies.get(at).target().name();
            Optional.ofNullable(before.get(table))
                    .flatMap(Layout::of)
                    .map(old -> old.fileIn(folder, table))
                    .ifPresent(old -> io(
                            old, () -> Files.exists(old) && !Files.isSameFile(old, to) && Files.deleteIfExists(old)));
        }
    }

    @Override
    public void scrub(List<TableCopy> copies, Consumer<String> warnings) {
        // A replaced file is gone as a whole.
    }

    /** The working folder stays only as long as an execution is unfinished. */
    @Override
    public void close() {
        Target open = ledger;
        if (open == null) {
            return;
        }
        boolean unneeded =
                held && !access.cancellation().isRequested() && (!Files.exists(ledgerFile) || stores().isEmpty());
        open.close();
        ledger = null;
        if (unneeded) {
            Stream.concat(list(work).stream(), Stream.of(work))
                    .forEach(path -> io(path, () -> Files.deleteIfExists(path)));
            io(folder, () -> madeFolder && files().isEmpty() && Files.deleteIfExists(folder));
        }
    }

    private List<TableName> stores() {
        return ledger().catalog().stores().stream()
                .filter(store -> !store.name().startsWith(Catalog.WORK_PREFIX))
                .toList();
    }

    private synchronized Target ledger() {
        if (ledger == null) {
            Endpoint endpoint = Endpoint.of(DatabaseUrls.sqliteUri(ledgerFile));
            ledger = Connectors.of(endpoint).openTarget(access.to(endpoint));
        }
        return ledger;
    }

    @Override
    public List<String> schemas() {
        return List.of();
    }
}
