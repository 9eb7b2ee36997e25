package io.maskwright.core.testing;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A strict JDBC driver for databases that cannot run in a test. Closing it fails the test if any of its databases met
 * a call or a statement that nothing was scripted for, or was left with a connection open.
 */
public final class FakeDriver implements Driver, AutoCloseable {
    private final Map<String, FakeDatabase> databases = new ConcurrentHashMap<>();

    /** Makes it known to {@link DriverManager} until it is closed. */
    public static FakeDriver registered() throws SQLException {
        FakeDriver driver = new FakeDriver();
        DriverManager.registerDriver(driver);
        return driver;
    }

    /** The database behind this very URL. */
    public FakeDatabase database(String url) {
        return databases.computeIfAbsent(url, FakeDatabase::new);
    }

    @Override
    public @Nullable Connection connect(String url, Properties properties) {
        FakeDatabase database = databases.get(url);
        return database == null ? null : database.connect(properties);
    }

    @Override
    public boolean acceptsURL(String url) {
        return databases.containsKey(url);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties properties) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 1;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() {
        return Logger.getGlobal();
    }

    @Override
    public void close() throws SQLException {
        DriverManager.deregisterDriver(this);
        List<String> faults = databases.values().stream()
                .flatMap(database -> database.faults().stream())
                .toList();
        if (!faults.isEmpty()) {
            throw new AssertionError(String.join("\n", faults));
        }
    }
}
