package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SubsetStartTest {
    @Test
    void theRecipeIsSpelledAsUnfinishedExecutionsRecordedIt() {
        assertThat(new SubsetStart(null, "member", null, 5.0).recipe())
                .isEqualTo("SubsetStart[schemaName=null, tableName=member, where=null, percent=5.0]");
    }
}
