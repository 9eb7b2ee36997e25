package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.ValueKind;
import java.util.List;

/** Oracle Database 19 and later. A job covers one schema. Nothing here loads the driver until a database is opened. */
public final class OracleConnector implements Connector {
    @Override
    public String name() {
        return "Oracle (not yet run against a real server)";
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:oracle:");
    }

    @Override
    public LoginForm loginForm() {
        return new OracleLogin();
    }

    @Override
    public Source openSource(Access access) {
        return new OracleSource(access);
    }

    @Override
    public Target openTarget(Access access) {
        return new OracleTarget(access);
    }

    /** Text that outgrows a length in bytes, or that a character set lacks, fails the load. */
    @Override
    public boolean carries(ColumnType from, ColumnType to, boolean masked) {
        OracleType target = OracleType.of(to);
        if (from.kind() == ValueKind.TEXT
                && to.kind() == ValueKind.TEXT
                && !from.base().equals(to.base())) {
            // Only a LOB tells empty from NULL, and a CHAR would add padding.
            boolean keepsEmpty = target.lob() || !OracleType.of(from).lob();
            return masked || (keepsEmpty && !target.padded() && to.maxLength() >= from.maxLength());
        }
        return from.base().equals(to.base())
                || (OracleType.of(from) == OracleType.NUMBER && to.base().equals("number"));
    }
}
