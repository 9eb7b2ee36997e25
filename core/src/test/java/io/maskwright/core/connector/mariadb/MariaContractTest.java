package io.maskwright.core.connector.mariadb;

import io.maskwright.core.execution.ConnectorContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class MariaContractTest extends ConnectorContract {
    @Override
    protected DatabaseUnderTest database() {
        return mariadb();
    }
}
