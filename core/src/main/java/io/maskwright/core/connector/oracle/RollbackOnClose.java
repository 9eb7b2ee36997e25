package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Oracle's driver commits when a connection is closed, and a pool closes connections that it has not rolled back. */
record RollbackOnClose(Connection connection) implements InvocationHandler {
    static Connection guard(Connection connection) {
        return (Connection) Proxy.newProxyInstance(
                RollbackOnClose.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                new RollbackOnClose(connection));
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A proxy that asked its connection would not equal itself.
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("equals")) {
            return proxy == arguments[0];
        }
        if (method.getName().equals("close") && !connection.isClosed()) {
            try {
                connection.rollback();
            } catch (SQLException unconfirmed) {
                // Dropping the socket makes the server roll back.
                connection.abort(Runnable::run);
            }
        }
        try {
            return method.invoke(connection, arguments);
        } catch (InvocationTargetException thrown) {
            throw requireNonNullElse(thrown.getCause(), thrown);
        }
    }
}
