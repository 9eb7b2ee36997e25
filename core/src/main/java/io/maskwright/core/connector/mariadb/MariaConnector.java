package io.maskwright.core.connector.mariadb;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.List;

/** MariaDB 10.5 and later, and MySQL 8. A job covers the one database that its URL names. */
public final class MariaConnector implements Connector {
    static final String PREFIX = "jdbc:mariadb:";
    static final String MYSQL_PREFIX = "jdbc:mysql:";

    @Override
    public String name() {
        return "MariaDB or MySQL";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of(PREFIX, MYSQL_PREFIX);
    }

    @Override
    public LoginForm loginForm() {
        return new MariaLogin();
    }

    @Override
    public Source openSource(Access access) {
        return new MariaSource(access);
    }

    @Override
    public Target openTarget(Access access) {
        return new MariaTarget(access);
    }

    /** Text that another character set cannot hold raises a warning, which fails the load. */
    @Override
    public boolean carries(ColumnType from, ColumnType to, boolean masked) {
        return from.base().equals(to.base())
                || (from.kind() == ValueKind.TEXT
                        && to.kind() == ValueKind.TEXT
                        && (masked
                                || (to.maxLength() >= from.maxLength()
                                        && !to.base().startsWith("char"))))
                || (from.kind() == ValueKind.INTEGER
                        && to.base().equals("bigint")
                        && !from.base().equals("bigint unsigned"));
    }
}
