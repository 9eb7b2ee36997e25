package io.maskwright.core.connector.sqlite;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.ColumnType;
import java.util.List;
import java.util.Optional;
import java.util.Set;

public final class SqliteConnector implements Connector {
    static final String PREFIX = "jdbc:sqlite:";

    @Override
    public String name() {
        return "SQLite";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of(PREFIX);
    }

    @Override
    public LoginForm loginForm() {
        return new SqliteLogin();
    }

    @Override
    public Source openSource(Access access) {
        return new SqliteSource(access);
    }

    @Override
    public Target openTarget(Access access) {
        return new SqliteTarget(access);
    }

    /** A column converts what it is given towards its affinity, unless it has none. */
    @Override
    public boolean carries(ColumnType from, ColumnType to, boolean masked) {
        return to.base().equals(from.base())
                || to.base().equals("BLOB")
                || Set.of("INTEGER", "NUMERIC").containsAll(List.of(from.base(), to.base()));
    }

    @Override
    public List<RowFormat> formats() {
        return List.of(SqliteFormat.INSTANCE);
    }

    @Override
    public Optional<ColumnType> typeFor(ColumnType foreign) {
        return Optional.of(SqliteCatalog.type(SqliteImport.typeFor(foreign), false));
    }
}
