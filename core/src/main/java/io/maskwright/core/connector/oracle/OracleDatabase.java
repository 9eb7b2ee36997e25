package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.ResultRows;
import io.maskwright.core.connector.jdbc.ServerDatabase;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import java.util.List;

/** What an Oracle source and target share. */
abstract class OracleDatabase extends ServerDatabase<OracleDialect> {
    /** A physical standby has its primary's DBID. The instances of a cluster have one unique name. */
    private static final String IDENTITY = """
            SELECT SYS_CONTEXT('USERENV', 'DBID') || '/' || SYS_CONTEXT('USERENV', 'CON_NAME') || '/' || :schema,
              SYS_CONTEXT('USERENV', 'DB_UNIQUE_NAME'), SYS_CONTEXT('USERENV', 'DATABASE_ROLE') FROM dual""";

    OracleDatabase(Access access) {
        super(access, new OracleDialect(access), access.maxConnections());
    }

    @Override
    public Identity identity() {
        return pool.with(session -> session.query(
                        DataDictionary.sql(IDENTITY),
                        row -> new Identity(
                                row.getString(1),
                                row.getString(2),
                                !row.getString(3).equals("PRIMARY")))
                .get(0));
    }

    @Override
    public Catalog catalog() {
        return pool.with(OracleCatalog::read);
    }

    @Override
    public Sampler sampler() {
        return new BlockSampler(pool, dialect, pool.with(DataDictionary::sizes));
    }

    /** A LOB cannot stand in a UNION with literals, so its checks wait for the load. */
    @Override
    public List<String> brokenBy(Table table, List<Constraint> constraints, Sample masked) {
        return super.brokenBy(
                table,
                constraints.stream()
                        .filter(constraint -> constraint.columns().stream()
                                .flatMap(name -> table.column(name).stream())
                                .noneMatch(dialect::large))
                        .toList(),
                masked);
    }

    /** FETCH FIRST cannot return a LONG. */
    @Override
    public Sample sample(Table table, List<Column> columns, int rows) {
        return pool.with(session -> {
            ResultRows reader = new ResultRows(session, dialect, columns);
            return reader.sample(
                    List.of(reader.select(dialect::expression) + Sql.name(table.name()) + " WHERE ROWNUM <= " + rows),
                    rows);
        });
    }
}
