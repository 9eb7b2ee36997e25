package io.maskwright.core.connector.postgresql;

import io.maskwright.core.execution.StagingContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class PostgresStagingTest extends StagingContract {
    @Override
    protected DatabaseUnderTest database() {
        return postgres();
    }
}
