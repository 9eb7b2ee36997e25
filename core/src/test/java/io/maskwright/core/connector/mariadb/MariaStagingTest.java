package io.maskwright.core.connector.mariadb;

import io.maskwright.core.execution.StagingContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class MariaStagingTest extends StagingContract {
    @Override
    protected DatabaseUnderTest database() {
        return mariadb();
    }
}
