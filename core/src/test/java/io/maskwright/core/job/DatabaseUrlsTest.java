package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;

class DatabaseUrlsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://db/crm                            | jdbc:postgresql://db/crm
            postgresql://me:a+b%20c@db:5433/my%20db      | jdbc:postgresql://db:5433/my%20db?user=me&password=a%2Bb%20c
            postgresql://me:p@ss?#@db/crm                | jdbc:postgresql://db/crm?user=me&password=p%40ss%3F%23
            postgresql://db:5432?user=me@corp            | jdbc:postgresql://db:5432/?user=me%40corp
            postgresql://[::1]:1,b:2/x?connect_timeout=3 | jdbc:postgresql://[::1]:1,b:2/x?connectTimeout=3
            postgresql:///crm?port=6000                  | jdbc:postgresql://localhost:6000/crm
            jdbc:postgresql://me:pw@db/crm               | jdbc:postgresql://db/crm?user=me&password=pw
            jdbc:postgresql://db:1/crm?user=me@corp      | jdbc:postgresql://db:1/crm?user=me@corp
            jdbc:sqlite::memory:                         | jdbc:sqlite::memory:
            jdbc:sqlite:file:/data/a.db?mode=ro          | jdbc:sqlite:file:/data/a.db?mode=ro
            """)
    void converts(String text, String jdbc) {
        assertThat(DatabaseUrls.toJdbc(text, folder)).isEqualTo(jdbc);
    }

    @Test
    void theDriverGetsAnyPasswordBackAndTheSafeUrlHasNone() {
        Random random = new Random(2);
        String alphabet = "ab1 +%&=?@/:;#é{}(),";
        for (int i = 0; i < 500; i++) {
            StringBuilder password = new StringBuilder();
            random.ints(8, 0, alphabet.length()).forEach(at -> password.append(alphabet.charAt(at)));
            String url = DatabaseUrls.toJdbc(
                    "postgresql://me:" + PercentEncoding.encode(password.toString()) + "@db/crm?sslmode=require",
                    folder);

            assertThat(Driver.parseURL(url, new Properties())).containsEntry("password", password.toString());
            assertThat(Endpoint.of(url).safeUrl()).isEqualTo("jdbc:postgresql://db/crm?user=me&sslmode=require");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a b.db", "./a b.db", "jdbc:sqlite:a b.db?busy_timeout=5", "jdbc:sqlite:file:a%20b.db?mode=rwc"})
    void aSqliteFileStartsAtTheFolder(String text) throws SQLException {
        String url = DatabaseUrls.toJdbc(text, folder);
        try (Connection connection = DriverManager.getConnection(url)) {
            connection.createStatement().execute("CREATE TABLE t (a)");
        }

        assertThat(folder.resolve("a b.db")).isNotEmptyFile();
        assertThat(DatabaseUrls.toJdbc(url, folder.resolve("elsewhere"))).isEqualTo(url);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://me:hunter2%zz@db/crm",
                "postgresql://me:hunter2/x@db/crm",
                "postgresql://me:12/hunter2@db/crm",
                "postgresql://me:hunter2/crm",
                "jdbc:postgresql://me:hunter2/x@db/crm",
                "postgresql://db/crm?password=x&hunter2",
                "postgresql:///crm?host=/run/postgresql&password=hunter2",
                "postgresql:/me:hunter2@db/crm",
                "db2://me:hunter2@db/crm",
                "me:hunter2@db/crm",
                "host=db password=hunter2",
                " "
            })
    void rejectsWithoutQuoting(String text) {
        assertThatThrownBy(() -> DatabaseUrls.toJdbc(text, folder))
                .isInstanceOf(UsageException.class)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void readsMysqlUrlsAndFolders(@TempDir Path folder) {
        assertThat(DatabaseUrls.toJdbc("mysql://me:p%40ss@db:3307/crm?sslMode=trust", folder))
                .isEqualTo("jdbc:mariadb://db:3307/crm?user=me&password=p@ss&sslMode=trust");
        assertThat(DatabaseUrls.toJdbc("out", folder)).isEqualTo("jdbc:csv:" + folder.resolve("out"));
        assertThat(DatabaseUrls.toJdbc("v1.0/?encoding=latin1", folder))
                .isEqualTo("jdbc:csv:" + folder.resolve("v1.0") + "?encoding=latin1");
    }
}
