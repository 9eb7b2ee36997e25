package io.maskwright.core.connector.csv;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import java.util.List;
import org.junit.jupiter.api.Test;

class NullRowsTest extends DatabaseTest {
    @Test
    void rowsOfNullsSurviveTheWayThroughFiles() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE pair (a text, b text);
                CREATE TABLE single (a text);
                CREATE TABLE void (a text);
                INSERT INTO pair VALUES (NULL, NULL), ('x', ''), (NULL, NULL);
                INSERT INTO single VALUES (NULL), ('x'), (NULL), (''), (NULL), (NULL);
                INSERT INTO void VALUES (NULL);""");
        String files = "jdbc:csv:" + folder.resolve("files");
        DatabaseUnderTest target = sqlite();

        workbench.succeed(all(source.url(), files));
        workbench.succeed(all(files, target.url()));

        for (String table : List.of("pair", "single", "void")) {
            assertThat(target.query("SELECT * FROM " + table)).isEqualTo(source.query("SELECT * FROM " + table));
        }
    }

    private TestJob all(String source, String target) {
        return workbench.job(source, target).set("unlisted_tables: 'copy', unlisted_columns: 'copy', verify: true");
    }
}
