package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.execution.ConnectorContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class LiveConnectorContract extends ConnectorContract {
    @Override
    protected DatabaseUnderTest database() {
        return new LiveDatabases();
    }
}
