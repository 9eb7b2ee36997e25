package io.maskwright.core.connector.postgresql;

import io.maskwright.core.execution.InPlaceContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class PostgresInPlaceTest extends InPlaceContract {
    @Override
    protected DatabaseUnderTest database() {
        return postgres();
    }
}
