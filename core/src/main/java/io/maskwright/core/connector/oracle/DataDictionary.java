package io.maskwright.core.connector.oracle;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Questions to the server's catalog views about the session's schema. */
final class DataDictionary {
    private static final String SCHEMA = "SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA')";

    private DataDictionary() {}

    /** Puts the session's schema in the place of {@code :schema}. */
    static String sql(String query) {
        return query.replace(":schema", SCHEMA);
    }

    static String schema(Session session) {
        return session.texts(sql("SELECT :schema FROM dual")).get(0);
    }

    static boolean ownsSchema(Session session) {
        return !session.texts(sql("SELECT 1 FROM dual WHERE USER = :schema")).isEmpty();
    }

    static Set<String> privileges(Session session) {
        return Set.copyOf(session.texts("SELECT privilege FROM session_privs"));
    }

    /** Names have no schema, since a job covers only the session's. */
    static TableName table(String name) {
        return new TableName("", name);
    }

    /** The statements that create an object, as one text. */
    static String definition(Session session, String type, String name) {
        return session.texts(sql("SELECT DBMS_METADATA.GET_DDL(?, ?, :schema) FROM dual"), type, name)
                .get(0)
                .strip();
    }

    /** Rows come from statistics. Bytes come from segments, LOBs included, where the user owns them. */
    static Map<TableName, TableSize> sizes(Session session) {
        Map<TableName, TableSize> sizes = new HashMap<>();
        session.each(sql("""
                SELECT t.table_name, t.num_rows, NVL(s.data_bytes, t.num_rows * t.avg_row_len), s.all_bytes FROM all_tables t
                LEFT JOIN (SELECT COALESCE(l.table_name, i.table_name, g.segment_name) AS table_name, SUM(g.bytes) AS all_bytes,
                    SUM(CASE WHEN i.index_name IS NULL OR i.index_type = 'IOT - TOP' THEN g.bytes END) AS data_bytes
                  FROM user_segments g LEFT JOIN user_lobs l ON l.segment_name = g.segment_name
                  LEFT JOIN user_indexes i ON i.index_name = g.segment_name AND g.segment_type LIKE '%INDEX%'
                  WHERE USER = :schema GROUP BY COALESCE(l.table_name, i.table_name, g.segment_name)) s ON s.table_name = t.table_name
                WHERE t.owner = :schema"""), row -> {
            long rows = row.getLong(2);
            long bytes = row.getLong(3);
            // Statistics may be missing, or date from when the table was empty.
            sizes.put(
                    table(row.getString(1)),
                    new TableSize(rows > 0 ? rows : bytes / 200, bytes, Math.max(bytes, row.getLong(4))));
        });
        return sizes;
    }

    static Set<TableName> indexOrganized(Session session) {
        return session
                .texts(sql("SELECT table_name FROM all_tables WHERE owner = :schema AND iot_type = 'IOT'"))
                .stream()
                .map(DataDictionary::table)
                .collect(toSet());
    }
}
