package io.maskwright.core.connector.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.TestJob;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherFilesTest extends DatabaseTest {
    @ParameterizedTest
    @ValueSource(strings = {"ATTACH '%s' AS other", "COMMIT; VACUUM INTO '%s'", "backup to '%s'"})
    void anIsolatedConnectionMakesNoOtherFile(String sql) {
        Path other = folder.resolve("other.db");
        TestJob job = workbench
                .job(sqlite().load("CREATE TABLE item (id INTEGER PRIMARY KEY)"), sqlite())
                .login("target", "connection_properties: {isolated: true}")
                .set("after_sql: [\"" + sql.formatted(other).replace("; ", "\", \"") + "\"]");

        workbench.fail(job, RunOptions.DEFAULT);

        assertThat(other).doesNotExist();
    }
}
