package io.maskwright.core.connector.sqlite;

import io.maskwright.core.execution.InPlaceContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class SqliteInPlaceTest extends InPlaceContract {
    @Override
    protected DatabaseUnderTest database() {
        return sqlite();
    }
}
