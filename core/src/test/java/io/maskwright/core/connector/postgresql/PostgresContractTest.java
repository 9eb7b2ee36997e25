package io.maskwright.core.connector.postgresql;

import io.maskwright.core.execution.ConnectorContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class PostgresContractTest extends ConnectorContract {
    @Override
    protected DatabaseUnderTest database() {
        return postgres();
    }
}
