package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.schema.ColumnType;
import java.util.List;

/** SQL Server 2017 and later, and Azure SQL. Nothing here names a class of the driver, which loads only when it is used. */
public final class SqlServerConnector implements Connector {
    static final String PREFIX = "jdbc:sqlserver:";

    @Override
    public String name() {
        return "SQL Server (not yet run against a real server)";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of(PREFIX);
    }

    @Override
    public LoginForm loginForm() {
        return new SqlServerLogin();
    }

    @Override
    public Source openSource(Access access) {
        return new SqlServerSource(access);
    }

    @Override
    public Target openTarget(Access access) {
        return new SqlServerTarget(access);
    }

    @Override
    public boolean carries(ColumnType from, ColumnType to, boolean masked) {
        return SqlServerTypes.carries(from, to, masked);
    }
}
