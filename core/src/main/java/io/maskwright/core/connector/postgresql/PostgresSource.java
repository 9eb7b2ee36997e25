package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.SharingSource;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

final class PostgresSource extends PostgresDatabase implements SharingSource {
    static final String SETTINGS = "('default_transaction_read_only', 'on'), ('max_parallel_workers_per_gather', '0')";

    private static final String READABLE = "WITH " + Oids.GIVEN + """
            SELECT root, has_table_privilege(oid, 'SELECT'), row_security_active(oid), current_user FROM given""";

    private static final String SIZES = Oids.WITH_PARTITIONS + """
            SELECT root, sum(CASE WHEN relpages > 0 AND reltuples > 0 THEN reltuples / relpages ELSE 60 END * pg_relation_size(c.oid) / 8192)::bigint,
              sum(pg_table_size(c.oid))::bigint, sum(pg_indexes_size(c.oid))::bigint
            FROM member JOIN pg_class c USING (oid) WHERE relkind = 'r' GROUP BY root""";

    PostgresSource(Access access) {
        super(access, SETTINGS);
    }

    @Override
    public List<Finding> checkReadable(List<Table> tables) {
        return pool.with(session -> {
            List<Finding> findings = new ArrayList<>();
            // Even naming a table fails without access to its schema.
            session.each(
                    "SELECT name, current_user FROM unnest(?::text[]) name WHERE NOT has_schema_privilege(name, 'USAGE')",
                    row -> findings.add(Finding.failure(
                            "Privileges",
                            "The source's schema " + row.getString(1)
                                    + " is closed to this user. Run: GRANT USAGE ON SCHEMA "
                                    + Sql.name(row.getString(1)) + " TO " + Sql.name(row.getString(2)))),
                    (Object) tables.stream()
                            .map(table -> table.name().schema())
                            .distinct()
                            .toArray(String[]::new));
            if (findings.isEmpty()) {
                session.each(
                        READABLE,
                        row -> checkTable(tables.get(row.getInt(1) - 1).name(), row, findings),
                        Oids.parameter(Oids.names(tables)));
                findings.addAll(Sequences.checkReadable(session, Oids.names(tables)));
            }
            return findings;
        });
    }

    private static void checkTable(TableName table, ResultSet row, List<Finding> findings) throws SQLException {
        if (!row.getBoolean(2)) {
            findings.add(Finding.failure(
                    "Privileges",
                    "The source table " + table + " cannot be read. Run: GRANT SELECT ON " + Sql.name(table) + " TO "
                            + Sql.name(row.getString(4))));
        }
        if (row.getBoolean(3)) {
            findings.add(
                    Finding.failure(
                            "Row security",
                            "Row security would hide rows of " + table + " from " + row.getString(4)
                                    + ". Read as a role with BYPASSRLS, or as the owner of a table that does not force row security."));
        }
    }

    @Override
    public Map<TableName, TableSize> measure(List<Table> tables) {
        Map<TableName, TableSize> sizes = new HashMap<>();
        try (Session session = pool.borrow()) {
            session.each(
                    SIZES,
                    row -> sizes.put(
                            tables.get(row.getInt(1) - 1).name(),
                            new TableSize(row.getLong(2), row.getLong(3), row.getLong(3) + row.getLong(4))),
                    Oids.parameter(Oids.names(tables)));
        }
        return sizes;
    }

    @Override
    public long count(Table table) {
        return pool.with(session -> session.number("SELECT count(*) FROM " + CopyReader.rowsOf(table)));
    }

    @Override
    public Sample sample(Table table, List<Column> columns, int rows) {
        String query = "SELECT " + Sql.names(columns.stream().map(Column::name).toList()) + " FROM "
                + CopyReader.rowsOf(table) + " LIMIT " + rows;
        return new Sample(
                TextFormat.INSTANCE, columns, pool.with(session -> CopyReader.sample(session, query, columns.size())));
    }

    @Override
    public String ticket(Snapshot own) {
        return ((PostgresSnapshot) own).id();
    }

    @Override
    public Snapshot join(String ticket) {
        return PostgresSnapshot.ofAnother(pool, version, ticket);
    }

    @Override
    public Structure structure(Structure.Request request) {
        StructureScript script = pool.with(session -> new StructureScript(session, request));
        if (pool.size() == 1) {
            // pg_dump's connection counts against the limit.
            pool.close();
        }
        return script.from(new PgDump(access, version).run(script.selection()));
    }

    @Override
    public Snapshot snapshot(List<TableCopy> copies) {
        return PostgresSnapshot.open(pool, version, copies);
    }
}
