package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A materialized view of the session's schema.
 *
 * @param mode DEMAND, COMMIT, STATEMENT or NEVER
 * @param inputs as {@link Dependencies#closure} gives them
 */
record MaterializedView(String schema, String name, String mode, Set<String> inputs) {
    /** Each comes after those that it reads. */
    static List<MaterializedView> all(Session session) {
        List<List<String>> views = session.query(
                DataDictionary.sql(
                        "SELECT owner, mview_name, refresh_mode FROM all_mviews WHERE owner = :schema ORDER BY mview_name"),
                row -> List.of(row.getString(1), row.getString(2), row.getString(3)));
        Dependencies dependencies = views.isEmpty() ? new Dependencies(Map.of()) : Dependencies.read(session);
        return views.stream()
                .map(view ->
                        new MaterializedView(view.get(0), view.get(1), view.get(2), dependencies.closure(view.get(1))))
                .sorted(Comparator.comparingInt(view -> view.inputs().size()))
                .toList();
    }

    static List<MaterializedView> reading(Session session, Collection<TableName> tables) {
        return all(session).stream()
                .filter(view -> tables.stream().anyMatch(view::reads))
                .toList();
    }

    boolean reads(TableName table) {
        return inputs.contains(table.name());
    }

    boolean readsElsewhere() {
        return inputs.stream().anyMatch(input -> input.startsWith("."));
    }

    boolean refreshable() {
        return mode.equals("DEMAND") || onCommit();
    }

    boolean onCommit() {
        return mode.equals("COMMIT");
    }

    /** Not atomic, so that the old rows are truncated and leave no undo. */
    String refresh() {
        return "BEGIN DBMS_MVIEW.REFRESH(list => " + Sql.text(Sql.name(new TableName(schema, name)))
                + ", method => 'C', atomic_refresh => FALSE); END;";
    }
}
