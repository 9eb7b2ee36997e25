package io.maskwright.core.connector.oracle;

import io.maskwright.core.execution.ConnectorContract;
import io.maskwright.core.testing.DatabaseUnderTest;

/** Runs only where MASKWRIGHT_TEST_ORACLE_URL names a server. */
class LiveConnectorSuite extends ConnectorContract {
    @Override
    protected DatabaseUnderTest database() {
        return new SchemaUnderTest();
    }
}
