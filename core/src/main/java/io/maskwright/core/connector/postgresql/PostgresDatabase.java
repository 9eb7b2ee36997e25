package io.maskwright.core.connector.postgresql;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.ForeignKeyCheck;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.OptionalLong;

/** What a PostgreSQL source and target share. */
abstract class PostgresDatabase implements Database {
    private static final int OLDEST_VERSION = 12;

    /** Some managed servers withhold the identifier of the cluster; the rest then has to do. */
    private static final String IDENTITY = """
            SELECT d.oid || '/' || d.datname, pg_postmaster_start_time()::text || '/' || current_setting('port'), pg_is_in_recovery(),
              has_function_privilege('pg_catalog.pg_control_system()', 'EXECUTE')
            FROM pg_catalog.pg_database d WHERE d.datname = current_database()""";

    protected final Access access;
    protected final PostgresDialect dialect;
    protected final Pool pool;
    protected final int version;

    PostgresDatabase(Access access, String roleSettings) {
        PostgresDialect.properties(access);
        this.access = access;
        this.dialect = new PostgresDialect(access, roleSettings);
        this.pool = new Pool(access, dialect, access.maxConnections());
        this.version = pool.with(session ->
                session.call("", connection -> connection.getMetaData().getDatabaseMajorVersion()));
        if (version < OLDEST_VERSION) {
            pool.close();
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER,
                    "The " + access.role() + " runs PostgreSQL " + version + ". Maskwright needs " + OLDEST_VERSION
                            + " or later.");
        }
    }

    @Override
    public Identity identity() {
        return pool.with(session -> session.query(
                        IDENTITY,
                        row -> new Identity(
                                (row.getBoolean(4)
                                                ? session.texts(
                                                                "SELECT system_identifier::text FROM pg_catalog.pg_control_system()")
                                                        .get(0)
                                                : "")
                                        + "/" + row.getString(1),
                                row.getString(2),
                                row.getBoolean(3)))
                .get(0));
    }

    @Override
    public Catalog catalog() {
        return pool.with(session -> {
            session.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
            return PostgresCatalog.read(session);
        });
    }

    @Override
    public int lanes() {
        return pool.size();
    }

    @Override
    public List<String> brokenBy(Table table, List<Constraint> constraints, Sample masked) {
        return pool.with(session -> new SampleTrial(table, constraints, masked).brokenConstraints(session));
    }

    @Override
    public OptionalLong orphans(ForeignKey key) {
        return OptionalLong.of(pool.with(session -> ForeignKeyCheck.orphans(session, key)));
    }

    @Override
    public Sampler sampler() {
        return new PostgresSampler(pool);
    }

    @Override
    public void close() {
        pool.close();
    }
}
