package io.maskwright.core.connector.sqlite;

import io.maskwright.core.execution.ConnectorContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class SqliteContractTest extends ConnectorContract {
    @Override
    protected DatabaseUnderTest database() {
        return sqlite();
    }
}
