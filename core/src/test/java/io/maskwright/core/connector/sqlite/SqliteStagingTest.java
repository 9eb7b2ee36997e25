package io.maskwright.core.connector.sqlite;

import io.maskwright.core.execution.StagingContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class SqliteStagingTest extends StagingContract {
    @Override
    protected DatabaseUnderTest database() {
        return sqlite();
    }
}
