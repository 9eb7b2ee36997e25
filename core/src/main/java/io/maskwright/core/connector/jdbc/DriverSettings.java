package io.maskwright.core.connector.jdbc;

import io.maskwright.core.job.Endpoint;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;

/** The login and the properties of an endpoint, as drivers take them. */
public final class DriverSettings {
    private DriverSettings() {}

    /** The endpoint's own properties override the defaults. */
    public static Properties of(Endpoint endpoint, Map<String, String> defaults) {
        Properties properties = new Properties();
        properties.putAll(defaults);
        properties.putAll(of(endpoint));
        return properties;
    }

    /** Sorted, and the caller's to change. */
    public static Map<String, String> of(Endpoint endpoint) {
        Map<String, String> properties = new TreeMap<>(endpoint.connectionProperties());
        Optional.ofNullable(endpoint.user()).ifPresent(user -> properties.put("user", user));
        Optional.ofNullable(endpoint.password()).ifPresent(password -> properties.put("password", password));
        return properties;
    }

    /** Runs a new connection's first statements, and closes it if one fails. */
    public static Connection setUp(Connection connection, List<String> statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
            return connection;
        } catch (SQLException error) {
            connection.close();
            throw error;
        }
    }
}
