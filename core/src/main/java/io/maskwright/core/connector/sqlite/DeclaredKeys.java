package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Sets aside the UNIQUE and PRIMARY KEY constraints that a large table declares in its own statement. Filling their
 * indexes row by row is several times slower than building them afterwards, and gets worse as they outgrow the cache.
 *
 * <p>SQLite has no ALTER TABLE for this. But such an index is stored just as a CREATE UNIQUE INDEX is, so renaming one
 * into the other in {@code sqlite_schema} is enough. Either direction is one transaction.
 */
record DeclaredKeys(Session session, Ddl table) {
    private static final String GUARD = "temp." + Catalog.WORK_PREFIX + "guard";

    private record Index(String name, boolean primary) {}

    Optional<SetAside> obstacle() {
        List<Index> indexes = session.query(
                "SELECT name, origin = 'pk' FROM pragma_index_list(?) WHERE origin <> 'c' ORDER BY name",
                row -> new Index(row.getString(1), row.getBoolean(2)),
                table.name());
        // Without a rowid, the table is its primary key's index.
        if (indexes.isEmpty()
                || Ddl.names(table.sql()).contains("conflict")
                || session.holds("SELECT wr FROM pragma_table_list(?)", table.name())) {
            return Optional.empty();
        }
        String bare = table.withoutKeys(indexes.stream().anyMatch(Index::primary));
        List<String> remove = new ArrayList<>(List.of("PRAGMA writable_schema = ON", setStatement(bare)));
        List<String> drops = new ArrayList<>();
        List<String> restore = new ArrayList<>(List.of(
                "CREATE TABLE " + GUARD + " (same CONSTRAINT "
                        + Sql.name(table.name() + " was altered while its keys were set aside") + " CHECK (same))",
                "INSERT INTO " + GUARD + " SELECT sql = " + Sql.text(bare) + " FROM main.sqlite_schema WHERE "
                        + isTable(),
                "DROP TABLE " + GUARD));
        List<String> renames = new ArrayList<>(List.of("PRAGMA writable_schema = ON", setStatement(table.sql())));
        for (Index index : indexes) {
            String standIn = Catalog.WORK_PREFIX + index.name();
            String create = "CREATE UNIQUE INDEX " + Sql.name(standIn) + " ON " + Sql.name(table.name()) + " ("
                    + terms(index) + ")";
            remove.add(rename(index.name(), standIn, Sql.text(create)));
            drops.add("DROP INDEX " + Sql.name(standIn));
            restore.add(create);
            renames.add(rename(standIn, index.name(), "NULL"));
        }
        // RESET makes this connection read the schema again; dropping or creating the index tells every other one.
        remove.add("PRAGMA writable_schema = RESET");
        remove.addAll(drops);
        restore.addAll(renames);
        restore.add("PRAGMA writable_schema = RESET");
        return Optional.of(new SetAside(
                SetAside.Kind.CONSTRAINT,
                SqliteCatalog.name(table.name()),
                "the unique keys of " + table.name(),
                null,
                remove,
                restore));
    }

    private String terms(Index index) {
        return String.join(
                ", ",
                session.query(
                        "SELECT name, coll, \"desc\" FROM pragma_index_xinfo(?) WHERE key ORDER BY seqno",
                        row -> Sql.name(row.getString(1)) + " COLLATE " + Sql.name(row.getString(2))
                                + (row.getBoolean(3) ? " DESC" : ""),
                        index.name()));
    }

    private String setStatement(String sql) {
        return "UPDATE main.sqlite_schema SET sql = " + Sql.text(sql) + " WHERE " + isTable();
    }

    private String isTable() {
        return "type = 'table' AND name = " + Sql.text(table.name());
    }

    private static String rename(String from, String to, String statement) {
        return "UPDATE main.sqlite_schema SET name = " + Sql.text(to) + ", sql = " + statement
                + " WHERE type = 'index' AND name = " + Sql.text(from);
    }
}
