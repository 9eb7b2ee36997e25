package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Passes lists of tables to catalog queries, and reads arrays back. */
final class Oids {
    /** The tables of a parameter made by {@link #parameter}, with {@code root} the 1-based position of each. */
    static final String GIVEN = """
            given AS (SELECT pg_catalog.to_regclass(name)::oid AS oid, root::int FROM unnest(?::text[]) WITH ORDINALITY g (name, root))""";

    /** The same, and then each table with its partitions at every level. */
    static final String WITH_PARTITIONS = "WITH RECURSIVE " + GIVEN + """
            , member AS (SELECT oid, root FROM given WHERE oid IS NOT NULL
              UNION ALL SELECT i.inhrelid, m.root FROM member m JOIN pg_inherits i ON i.inhparent = m.oid
              JOIN pg_class c ON c.oid = i.inhrelid AND c.relispartition)
            """;

    static final String USER_SCHEMA = "n.nspname !~ '^pg_' AND n.nspname <> 'information_schema'";

    private Oids() {}

    static Object parameter(Collection<TableName> tables) {
        return tables.stream().map(Sql::name).toArray(String[]::new);
    }

    static List<TableName> names(List<Table> tables) {
        return tables.stream().map(Table::name).toList();
    }

    static List<String> texts(ResultSet row, String column) throws SQLException {
        java.sql.Array array = row.getArray(column);
        return array == null
                ? List.of()
                : Arrays.stream((String[]) array.getArray())
                        .filter(Objects::nonNull)
                        .toList();
    }

    static TableName name(ResultSet row) throws SQLException {
        return new TableName(row.getString("nspname"), row.getString("relname"));
    }

    /** Makes the server spell every name in full until the transaction ends. */
    static void qualifyNames(Session session) {
        session.execute("SET LOCAL search_path = ''");
    }
}
