package io.maskwright.core.connector.jdbc;

import io.maskwright.core.connector.Records;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.function.Consumer;

/** The restartability table in plain SQL. */
record JdbcRecords(Session session, TableName store, String scope, Consumer<TableName> creator) implements Records {
    @Override
    public void createIfMissing() {
        creator.accept(store);
    }

    @Override
    public List<Entry> all() {
        return session.query(
                "SELECT kind, item, detail FROM " + Sql.name(store) + " WHERE maskwright_target = ?",
                row -> new Entry(row.getString(1), row.getString(2), row.getString(3)),
                scope);
    }

    @Override
    public void insert(Entry entry) {
        insert(List.of(entry));
    }

    @Override
    public void insert(List<Entry> entries) {
        session.updateEach(
                "INSERT INTO " + Sql.name(store) + " VALUES (?, ?, ?, ?)",
                entries,
                entry -> List.of(scope, entry.kind(), entry.item(), entry.detail()));
    }

    @Override
    public void put(List<Entry> entries) {
        session.updateEach(deletion("="), entries, entry -> List.of(scope, entry.kind(), entry.item()));
        insert(entries);
    }

    @Override
    public void update(Entry entry) {
        session.update(
                "UPDATE " + Sql.name(store) + " SET detail = ? WHERE maskwright_target = ? AND kind = ? AND item = ?",
                entry.detail(),
                scope,
                entry.kind(),
                entry.item());
    }

    @Override
    public void delete(String kind, String item) {
        session.update(deletion("="), scope, kind, item);
    }

    @Override
    public void deleteStartingWith(String kind, String prefix) {
        session.update(deletion("LIKE"), scope, kind, prefix + "%");
    }

    @Override
    public void drop() {
        session.execute("DROP TABLE " + Sql.name(store));
    }

    private String deletion(String comparison) {
        return "DELETE FROM " + Sql.name(store) + " WHERE maskwright_target = ? AND kind = ? AND item " + comparison
                + " ?";
    }
}
