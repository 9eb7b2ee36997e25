package io.maskwright.core.connector.oracle;

import io.maskwright.core.testing.FakeDriver;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.DriverPropertyInfo;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.Properties;
import java.util.logging.Logger;
import javax.sql.rowset.serial.SerialBlob;
import javax.sql.rowset.serial.SerialClob;
import oracle.jdbc.OracleConnection;
import oracle.jdbc.OraclePreparedStatement;

/** Adds what only Oracle's driver has to the strict fake one: a version, LOB locators and its own interfaces. */
record FakeOracleDriver(FakeDriver fake) implements Driver {
    @Override
    public Connection connect(String url, Properties properties) {
        return extended(OracleConnection.class, fake.connect(url, properties));
    }

    private static <T> T extended(Class<T> type, Object plain) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> switch (method.getName()) {
                    case "unwrap" -> self;
                    case "cancel" -> null;
                    case "getMetaData" -> extended(DatabaseMetaData.class, "");
                    case "getDatabaseMajorVersion" -> 23;
                    case "createClob" -> new SerialClob(new char[0]);
                    case "createBlob" -> new SerialBlob(new byte[0]);
                    case "getClob" ->
                        ((ResultSet) plain).getObject((Integer) arguments[0]) instanceof String text
                                ? new SerialClob(text.toCharArray())
                                : null;
                    case "getBlob" ->
                        ((ResultSet) plain).getObject((Integer) arguments[0]) instanceof byte[] bytes
                                ? new SerialBlob(bytes)
                                : null;
                    default -> passOn(plain, method, arguments);
                }));
    }

    private static Object passOn(Object plain, Method method, Object[] arguments) throws Throwable {
        Object result = Proxy.getInvocationHandler(plain).invoke(plain, method, arguments);
        return result instanceof Statement
                ? extended(OraclePreparedStatement.class, result)
                : result instanceof ResultSet ? extended(ResultSet.class, result) : result;
    }

    @Override
    public boolean acceptsURL(String url) {
        return fake.acceptsURL(url);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties properties) {
        return fake.getPropertyInfo(url, properties);
    }

    @Override
    public int getMajorVersion() {
        return fake.getMajorVersion();
    }

    @Override
    public int getMinorVersion() {
        return fake.getMinorVersion();
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() {
        return fake.getParentLogger();
    }
}
