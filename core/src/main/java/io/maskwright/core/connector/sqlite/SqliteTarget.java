package io.maskwright.core.connector.sqlite;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.connector.jdbc.ForeignKeyCheck;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

final class SqliteTarget extends SqliteDatabase implements Target {
    /** The sorter that builds an index takes as much again as the cache, on each of its threads. */
    private static final List<String> SETTINGS =
            List.of("cache_size = -16384", "threads = 2", "analysis_limit = 1000", "foreign_keys = OFF");

    private static final int MOST_ANALYZED_ALONE = 100;

    private @Nullable RunLock lock;

    SqliteTarget(Access access) {
        super(access, false);
        Path folder = requireNonNull(file.getParent());
        if (!Files.isDirectory(folder) || Files.isDirectory(file)) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    Files.isDirectory(file)
                            ? "The " + access.role() + " " + file + " is a folder. Name a file in it."
                            : "The folder of the " + access.role() + ", " + folder
                                    + ", does not exist. Create it, or correct the path.");
        }
    }

    @Override
    protected void prepare(Session opened) {
        opened.outsideTransaction(() -> SETTINGS.forEach(setting -> opened.execute("PRAGMA " + setting)));
    }

    @Override
    public boolean heldByAnother() {
        try {
            return RunLock.taken(file);
        } catch (IOException error) {
            throw notWritable();
        }
    }

    @Override
    public boolean hold() {
        try {
            lock = RunLock.take(file).orElse(null);
            return lock != null;
        } catch (IOException error) {
            throw notWritable();
        }
    }

    @Override
    public List<String> schemas() {
        return List.of();
    }

    @Override
    public Set<TableName> holdingRows(List<Table> tables) {
        return tables.isEmpty()
                ? Set.of()
                : reading(session -> tables.stream()
                        .filter(table -> !table.columns().isEmpty()
                                && session.holds("SELECT EXISTS (SELECT 1 FROM " + Sql.name(table.name()) + ")"))
                        .map(Table::name)
                        .collect(Collectors.toCollection(TreeSet::new)));
    }

    /** A page that was emptied without being freed can hold them too, so any file that has tables counts. */
    @Override
    public boolean holdsDeletedRows() {
        return Files.exists(file)
                && reading(session -> session.holds(
                        "SELECT EXISTS (SELECT 1 FROM sqlite_schema) OR freelist_count FROM pragma_freelist_count"));
    }

    @Override
    public List<Finding> checkWritable(List<Table> existing, Set<String> schemas, long bytesNeeded) {
        Path folder = requireNonNull(file.getParent());
        if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
            return List.of(
                    Finding.failure("Privileges", String.valueOf(notWritable().getMessage())));
        }
        return List.of(Sizes.check(
                bytesNeeded, folder.toFile().getUsableSpace() + file.toFile().length()));
    }

    @Override
    public void initialise(List<String> settings) {
        Session session = session();
        session.outsideTransaction(() -> settings.forEach(session::execute));
    }

    @Override
    public List<String> dependents(Collection<TableName> tables) {
        Set<String> names = tables.stream().map(table -> Ddl.fold(table.name())).collect(toSet());
        return reading(Ddl::all).stream()
                .filter(object -> object.is("view") && !Collections.disjoint(Ddl.names(object.sql()), names))
                .map(view -> "view " + view.name())
                .toList();
    }

    @Override
    public boolean loadsInBundles() {
        return true;
    }

    @Override
    public boolean confirmsLoadedRows() {
        return true;
    }

    @Override
    public List<SetAside> obstacles(Collection<TableName> tables, Set<TableName> large) {
        Map<String, TableName> byName = tables.stream().collect(toMap(table -> Ddl.fold(table.name()), table -> table));
        List<SetAside> found = new ArrayList<>();
        for (Ddl object : reading(Ddl::all)) {
            TableName table = byName.get(Ddl.fold(object.table()));
            if (table != null && object.is("table") && large.contains(table)) {
                reading(session -> new DeclaredKeys(session, object).obstacle()).ifPresent(found::add);
            } else if (table != null && !object.is("table") && !object.name().startsWith(Catalog.WORK_PREFIX)) {
                found.add(new SetAside(
                        object.is("index") ? SetAside.Kind.INDEX : SetAside.Kind.TRIGGER,
                        table,
                        object.name(),
                        null,
                        List.of("DROP " + object.type() + " IF EXISTS " + Sql.name(object.name())),
                        List.of(object.sql())));
            }
        }
        return found;
    }

    /** A second connection's read lock would keep this one from committing. */
    @Override
    public Snapshot snapshotOfItself(Source source, List<TableCopy> copies) {
        return new SqliteSnapshot(session(), copies);
    }

    @Override
    public Transaction begin() {
        return new SqliteTransaction(session());
    }

    @Override
    public void finish(List<TableCopy> copies, Carryover carryover, Consumer<String> warnings) {
        reading(session -> {
            ForeignKeyCheck.run(session, carryover);
            for (Carryover.Counter counter : carryover.counters()) {
                copies.stream()
                        .filter(copy -> copy.source().name().equals(counter.name()))
                        .forEach(copy -> advance(session, copy.target().name().name(), counter.value()));
            }
            analyze(session, copies);
            FullText.rebuild(session, copies);
            session.commit();
            return true;
        });
    }

    /** Each ANALYZE ends by reading the statistics of every table, so many tables share one. */
    private static void analyze(Session session, List<TableCopy> copies) {
        if (copies.size() > MOST_ANALYZED_ALONE) {
            session.execute("ANALYZE main");
        } else {
            copies.forEach(
                    copy -> session.execute("ANALYZE " + Sql.name(copy.target().name())));
        }
    }

    private static void advance(Session session, String table, long value) {
        if (session.holds("SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'sqlite_sequence')")) {
            session.update(
                    "INSERT INTO sqlite_sequence SELECT ?1, 0 WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence)",
                    table);
            session.update("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", value, table);
        }
    }

    @Override
    public void scrub(List<TableCopy> copies, Consumer<String> warnings) {
        Session session = session();
        // VACUUM renumbers the rows of a table that has no index, so each gets an empty one for the time being.
        List<String> unindexed = session.texts("""
                SELECT name FROM pragma_table_list t WHERE schema = 'main' AND type = 'table' AND NOT wr AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'
                  AND NOT EXISTS (SELECT 1 FROM pragma_index_list(t.name)) AND NOT EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE pk)""");
        unindexed.forEach(table -> session.execute("CREATE INDEX " + Sql.name(Catalog.WORK_PREFIX + table) + " ON "
                + Sql.name(table) + " (0 + 0) WHERE 0"));
        session.commit();
        dialect.vacuum(session);
        session.texts(
                        "SELECT name FROM sqlite_schema WHERE type = 'index' AND substr(name, 1, length(?1)) = ?1",
                        Catalog.WORK_PREFIX)
                .forEach(index -> session.execute("DROP INDEX " + Sql.name(index)));
        session.commit();
        session.outsideTransaction(() -> {
            if (session.holds("PRAGMA wal_checkpoint(TRUNCATE)")) {
                throw new DatabaseFailure(
                        DatabaseFailure.Kind.OTHER,
                        "Old rows remain in " + file
                                + " and its -wal file, because another program is reading it. Close that program, then restart.");
            }
        });
    }

    @Override
    public synchronized void close() {
        super.close();
        if (lock != null) {
            lock.close();
            lock = null;
        }
    }

    private DatabaseFailure notWritable() {
        return new DatabaseFailure(
                DatabaseFailure.Kind.OTHER,
                "The target " + file + " cannot be written. Check the permissions of the file and its folder.");
    }

    @Override
    public Structure structureFor(List<Table> tables) {
        return new Structure(
                List.of(),
                List.of(tables.stream().map(SqliteImport::createTable).toList()),
                List.of());
    }
}
