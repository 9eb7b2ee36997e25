package io.maskwright.core.connector.sqlserver;

import com.microsoft.sqlserver.jdbc.SQLServerBulkCopy;
import com.microsoft.sqlserver.jdbc.SQLServerBulkCopyOptions;
import com.microsoft.sqlserver.jdbc.SQLServerConnection;
import com.microsoft.sqlserver.jdbc.SQLServerDriver;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;

/** The only calls that go to the driver's own classes, so that a test can stand in for them. */
class Wire {
    static volatile Wire current = new Wire();

    Connection connect(String url, Properties properties) throws SQLException {
        Connection connection = new SQLServerDriver().connect(url, properties);
        if (connection == null) {
            throw new SQLException("", SqlServerErrors.BAD_URL);
        }
        return connection;
    }

    /** Joins the connection's transaction. */
    void bulkCopy(Connection connection, String table, SQLServerBulkCopyOptions options, BulkRows rows)
            throws SQLException {
        try (SQLServerBulkCopy copy = new SQLServerBulkCopy(connection.unwrap(SQLServerConnection.class))) {
            copy.setBulkCopyOptions(options);
            copy.setDestinationTableName(table);
            for (int ordinal : rows.getColumnOrdinals()) {
                copy.addColumnMapping(ordinal, rows.getColumnName(ordinal));
            }
            copy.writeToServer(rows);
        }
    }
}
