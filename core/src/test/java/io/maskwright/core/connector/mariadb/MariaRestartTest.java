package io.maskwright.core.connector.mariadb;

import io.maskwright.core.execution.RestartContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class MariaRestartTest extends RestartContract {
    @Override
    protected DatabaseUnderTest database() {
        return mariadb();
    }
}
