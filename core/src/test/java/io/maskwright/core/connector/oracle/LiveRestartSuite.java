package io.maskwright.core.connector.oracle;

import io.maskwright.core.execution.RestartContract;
import io.maskwright.core.testing.DatabaseUnderTest;

/** Runs only where MASKWRIGHT_TEST_ORACLE_URL names a server. */
class LiveRestartSuite extends RestartContract {
    @Override
    protected DatabaseUnderTest database() {
        return new SchemaUnderTest();
    }
}
