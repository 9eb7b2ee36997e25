package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table's system-time period and, if it is versioned, its history.
 *
 * @param hidden those of the period's columns that SELECT * leaves out
 */
record Versioning(
        TableName table,
        String start,
        String end,
        List<String> hidden,
        @Nullable TableName history,
        String retention) {
    /** While versioning is off, this property of the history table keeps the link, or a restart in place would leave the history in clear. */
    private static final String LINK = "maskwright_history_of";

    private static final String LINKS = Tsql.SELECT_NAME + """
            , SCHEMA_NAME(t.schema_id), t.name FROM sys.tables t JOIN sys.tables o ON o.object_id = t.history_table_id
            UNION ALL SELECT SCHEMA_NAME(o.schema_id), o.name, SCHEMA_NAME(t.schema_id), t.name
            FROM sys.extended_properties p JOIN sys.tables o ON o.object_id = p.major_id JOIN sys.tables t ON t.object_id = TRY_CAST(p.value AS int)
            WHERE p.class = 1 AND p.name = '%s'""".formatted(LINK);

    private static final String PERIODS = Tsql.SELECT_NAME + """
            , s.name, e.name, s.is_hidden, e.is_hidden, SCHEMA_NAME(h.schema_id), h.name, o.history_retention_period, o.history_retention_period_unit_desc
            FROM sys.periods p JOIN sys.tables o ON o.object_id = p.object_id LEFT JOIN sys.tables h ON h.object_id = o.history_table_id
            JOIN sys.columns s ON s.object_id = p.object_id AND s.column_id = p.start_column_id
            JOIN sys.columns e ON e.object_id = p.object_id AND e.column_id = p.end_column_id""";

    static Map<TableName, TableName> currentByHistory(Session session) {
        Map<TableName, TableName> links = new HashMap<>();
        session.each(
                LINKS, row -> links.put(CatalogDraft.name(row), new TableName(row.getString(3), row.getString(4))));
        return links;
    }

    static List<Versioning> read(Session session) {
        return session.query(PERIODS, row -> {
            String start = row.getString(3);
            String end = row.getString(4);
            List<String> hidden = Stream.of(row.getBoolean(5) ? start : "", row.getBoolean(6) ? end : "")
                    .filter(name -> !name.isEmpty())
                    .toList();
            String schema = row.getString(7);
            return new Versioning(
                    CatalogDraft.name(row),
                    start,
                    end,
                    hidden,
                    schema == null ? null : new TableName(schema, row.getString(8)),
                    row.getInt(9) > 0 ? ", HISTORY_RETENTION_PERIOD = " + row.getInt(9) + " " + row.getString(10) : "");
        });
    }

    Versioning renamed(UnaryOperator<TableName> rename) {
        return new Versioning(
                rename.apply(table), start, end, hidden, history == null ? null : rename.apply(history), retention);
    }

    /** It poses as a foreign key without columns, since it too must wait until two tables are complete. */
    SetAside setAside() {
        List<String> remove = new ArrayList<>();
        List<String> restore = new ArrayList<>(create());
        String ifPeriod = "IF EXISTS (SELECT 1 FROM sys.periods WHERE object_id = " + Tsql.objectId(table) + ") ";
        if (history != null) {
            String link = "EXISTS (SELECT 1 FROM sys.extended_properties WHERE class = 1 AND name = '" + LINK
                    + "' AND major_id = " + Tsql.objectId(history) + ")";
            String place = ", 'SCHEMA', " + Tsql.text(history.schema()) + ", 'TABLE', " + Tsql.text(history.name());
            String unlink = "IF " + link + " EXEC sys.sp_dropextendedproperty '" + LINK + "'" + place;
            remove.add(ifPeriod + Tsql.alter(table) + "SET (SYSTEM_VERSIONING = OFF)");
            remove.add(unlink);
            remove.add("DECLARE @current int = " + Tsql.objectId(table) + "; EXEC sys.sp_addextendedproperty '" + LINK
                    + "', @current" + place);
            restore.add(0, unlink);
        }
        // Bulk copy cannot see a hidden column.
        hidden.forEach(column ->
                remove.add(ifPeriod + Tsql.alter(table) + "ALTER COLUMN " + Sql.name(column) + " DROP HIDDEN"));
        remove.add(ifPeriod + Tsql.alter(table) + "DROP PERIOD FOR SYSTEM_TIME");
        String name = "the system versioning of " + table;
        return new SetAside(
                SetAside.Kind.FOREIGN_KEY,
                table,
                name,
                new ForeignKey(name, table, List.of(), requireNonNullElse(history, table), List.of()),
                remove,
                restore);
    }

    /** The history is taken as it is, since the source's may have overlaps too. */
    List<String> create() {
        List<String> statements = new ArrayList<>(
                List.of(Tsql.alter(table) + "ADD PERIOD FOR SYSTEM_TIME (" + Sql.names(List.of(start, end)) + ")"));
        hidden.forEach(
                column -> statements.add(Tsql.alter(table) + "ALTER COLUMN " + Sql.name(column) + " ADD HIDDEN"));
        if (history != null) {
            statements.add(Tsql.alter(table) + "SET (SYSTEM_VERSIONING = ON (HISTORY_TABLE = " + Sql.name(history)
                    + ", DATA_CONSISTENCY_CHECK = OFF" + retention + "))");
        }
        return statements;
    }
}
