package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.jdbc.ForeignKeyCheck;
import io.maskwright.core.connector.jdbc.Pool;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a SQLite source and target share. SQLite has one writer and cannot share a snapshot, so each has one lane. */
abstract class SqliteDatabase implements Database {
    protected final SqliteDialect dialect;
    protected final Path file;
    private final Pool pool;
    private @Nullable Session session;

    SqliteDatabase(Access access, boolean readOnly) {
        this.dialect = SqliteDialect.of(access, readOnly);
        this.file = dialect.file();
        this.pool = new Pool(access, dialect, 1);
    }

    /** The one connection, which stays open: a job that masks in place reads and writes through it at once. */
    protected synchronized Session session() {
        if (session == null) {
            session = pool.borrow();
            prepare(session);
        }
        return session;
    }

    /** Sets up a new connection. */
    protected abstract void prepare(Session opened);

    /** Reads, and then lets go of the file's lock. */
    protected <T> T reading(Function<Session, T> work) {
        Session open = session();
        try {
            return work.apply(open);
        } finally {
            open.quietly(Connection::rollback);
        }
    }

    @Override
    public Identity identity() {
        try {
            if (!Files.exists(file)) {
                return new Identity(file.normalize().toString(), "", false);
            }
            return new Identity(FileKeys.of(file), "", false);
        } catch (IOException error) {
            throw new DatabaseFailure(
                    DatabaseFailure.Kind.OTHER, "Cannot look at " + file + ". Check the permissions of its folder.");
        }
    }

    @Override
    public Catalog catalog() {
        return Files.exists(file) ? reading(SqliteCatalog::read) : Catalog.of(List.of(), Map.of(), "", "UTF-8");
    }

    @Override
    public int lanes() {
        return 1;
    }

    /** Inserts the rows into an empty twin of the table, in memory. */
    @Override
    public List<String> brokenBy(Table table, List<Constraint> constraints, Sample masked) {
        List<String> statements = reading(open -> open.texts(
                "SELECT sql FROM sqlite_schema WHERE tbl_name = ? AND type IN ('table', 'index') AND sql IS NOT NULL ORDER BY type DESC",
                table.name().name()));
        try (Session scratch = dialect.scratch()) {
            statements.forEach(scratch::update);
            try (SqliteLoader loader = new SqliteLoader(
                    scratch,
                    table.name(),
                    masked.columns().stream().map(Column::name).toList())) {
                loader.write(masked.rows());
            }
            return List.of();
        } catch (DatabaseFailure failure) {
            return List.of(failure.constraint().orElseThrow(() -> failure));
        }
    }

    @Override
    public OptionalLong orphans(ForeignKey key) {
        return OptionalLong.of(reading(session -> ForeignKeyCheck.orphans(session, key)));
    }

    @Override
    public Sampler sampler() {
        return new SqliteSampler(this);
    }

    @Override
    public synchronized void close() {
        if (session != null) {
            session.close();
            session = null;
        }
        pool.close();
    }
}
