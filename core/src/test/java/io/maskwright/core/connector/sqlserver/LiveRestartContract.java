package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.execution.RestartContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class LiveRestartContract extends RestartContract {
    @Override
    protected DatabaseUnderTest database() {
        return new LiveDatabases();
    }
}
