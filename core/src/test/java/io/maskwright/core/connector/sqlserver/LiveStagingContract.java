package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.execution.StagingContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class LiveStagingContract extends StagingContract {
    @Override
    protected DatabaseUnderTest database() {
        return new LiveDatabases();
    }
}
