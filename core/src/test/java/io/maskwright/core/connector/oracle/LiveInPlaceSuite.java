package io.maskwright.core.connector.oracle;

import io.maskwright.core.execution.InPlaceContract;
import io.maskwright.core.testing.DatabaseUnderTest;

/** Runs only where MASKWRIGHT_TEST_ORACLE_URL names a server. */
class LiveInPlaceSuite extends InPlaceContract {
    @Override
    protected DatabaseUnderTest database() {
        return new SchemaUnderTest();
    }
}
