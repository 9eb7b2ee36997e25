package io.maskwright.core.connector.mariadb;

import io.maskwright.core.execution.InPlaceContract;
import io.maskwright.core.testing.DatabaseUnderTest;

class MariaInPlaceTest extends InPlaceContract {
    @Override
    protected DatabaseUnderTest database() {
        return mariadb();
    }
}
