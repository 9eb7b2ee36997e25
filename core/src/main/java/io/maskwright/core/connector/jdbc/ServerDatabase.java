package io.maskwright.core.connector.jdbc;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Sampler;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.rows.TextRows;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What every source and target of a server whose rows travel as {@link TextRows} does alike. */
public abstract class ServerDatabase<D extends SqlDialect> implements Database {
    protected final Access access;
    protected final D dialect;
    protected final Pool pool;

    protected ServerDatabase(Access access, D dialect, int connections) {
        this.access = access;
        this.dialect = dialect;
        this.pool = new Pool(access, dialect, connections);
        pool.borrow().close();
    }

    @Override
    public int lanes() {
        return pool.size();
    }

    @Override
    public OptionalLong orphans(ForeignKey key) {
        return OptionalLong.of(pool.with(session -> ForeignKeyCheck.orphans(session, key)));
    }

    @Override
    public Sampler sampler() {
        return new KeySampler(pool, dialect);
    }

    @Override
    public List<String> brokenBy(Table table, List<Constraint> constraints, Sample masked) {
        return pool.with(session -> new UnionTrial(dialect, table, masked).broken(session, constraints));
    }

    /** Serves {@link Source#sample}. */
    public Sample sample(Table table, List<Column> columns, int rows) {
        return pool.with(session -> {
            ResultRows reader = new ResultRows(session, dialect, columns);
            return reader.sample(
                    List.of(dialect.first(reader.select(dialect::expression) + dialect.allRows(table), rows)), rows);
        });
    }

    /** Serves {@link Target#holdingRows}. A table that this user cannot read counts as holding rows. */
    public Set<TableName> holdingRows(List<Table> tables) {
        return pool.with(session -> tables.stream()
                .map(Table::name)
                .filter(table -> DatabaseFailure.ifAllowed(
                                () -> !session.texts(dialect.first("SELECT 1 FROM " + Sql.name(table), 1))
                                        .isEmpty())
                        .orElse(true))
                .collect(Collectors.toCollection(TreeSet::new)));
    }

    /** Serves {@link Source#checkReadable}, by trying. */
    protected List<Finding> unreadable(List<Table> tables) {
        return pool.with(session -> tables.stream()
                .map(Table::name)
                .filter(table -> DatabaseFailure.ifAllowed(
                                () -> session.texts("SELECT * FROM " + Sql.name(table) + " WHERE 1 = 0"))
                        .isEmpty())
                .map(table -> Finding.failure(
                        "Privileges",
                        "The source table " + table + " cannot be read in full. Grant this user SELECT on it."))
                .toList());
    }

    @Override
    public void close() {
        pool.close();
    }

    /** Serves {@link Source#count}. */
    public long count(Table table) {
        return pool.with(session -> session.number("SELECT COUNT(*) FROM " + Sql.name(table.name())));
    }
}
