package io.maskwright.core.connector.sqlite;

import io.maskwright.core.execution.RestartContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class SqliteRestartTest extends RestartContract {
    @Override
    protected DatabaseUnderTest database() {
        return sqlite();
    }
}
