package io.maskwright.ui.execution;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TargetNameTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://db:5432/crm?sslmode=require",
                "jdbc:sqlite:/data/crm",
                "jdbc:oracle:thin:@//db:1521/crm",
                "jdbc:sqlserver://db:1433;encrypt=true;databaseName=crm;loginTimeout=5",
                "jdbc:sqlserver://db;database={crm}"
            })
    void isTheDatabasesOwnName(String url) {
        assertThat(TargetName.of(url)).isEqualTo("crm");
    }
}
