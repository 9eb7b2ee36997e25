package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.execution.InPlaceContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class LiveInPlaceContract extends InPlaceContract {
    @Override
    protected DatabaseUnderTest database() {
        return new LiveDatabases();
    }
}
