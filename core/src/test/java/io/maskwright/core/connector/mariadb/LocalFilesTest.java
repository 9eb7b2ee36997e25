package io.maskwright.core.connector.mariadb;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.MariaServer;
import io.maskwright.core.testing.TestJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LocalFilesTest extends DatabaseTest {
    @Test
    void anIsolatedConnectionLoadsRowsButSendsNoFile() throws IOException {
        Path file = Files.writeString(folder.resolve("private.txt"), "2\tprivate\n");
        DatabaseUnderTest source =
                mariadb().load("CREATE TABLE item (id int PRIMARY KEY, label text); INSERT INTO item VALUES (1, 'a')");
        DatabaseUnderTest target = mariadb();
        MariaServer.shared()
                .admin("CREATE USER apart@'127.0.0.1' IDENTIFIED BY 'horse'; GRANT ALL ON *.* TO apart@'127.0.0.1'");
        TestJob job = workbench
                .job(source.url(), target.url().replace("steward", "apart&password=horse"))
                .login("target", "connection_properties: {isolated: true}")
                .set("after_sql: [\"LOAD DATA LOCAL INFILE '" + file + "' INTO TABLE item\"]");

        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("sends no file");
        assertThat(target.query("SELECT label FROM item")).containsExactly("a");
    }
}
