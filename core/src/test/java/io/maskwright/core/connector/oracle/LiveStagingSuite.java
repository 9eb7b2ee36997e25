package io.maskwright.core.connector.oracle;

import io.maskwright.core.execution.StagingContract;
import io.maskwright.core.testing.DatabaseUnderTest;

/** Runs only where MASKWRIGHT_TEST_ORACLE_URL names a server. */
class LiveStagingSuite extends StagingContract {
    @Override
    protected DatabaseUnderTest database() {
        return new SchemaUnderTest();
    }
}
