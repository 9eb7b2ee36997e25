package io.maskwright.core.connector.postgresql;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IsolationTest extends DatabaseTest {
    private static final String ISOLATED = "connection_properties: {isolated: true}";
    private static final String PEOPLE =
            "CREATE TABLE person (id int PRIMARY KEY, name text); INSERT INTO person VALUES (1, 'Ada')";

    @Test
    void thePasswordFileIsNotUsed() throws IOException {
        Path passwords = Files.writeString(folder.resolve("pgpass"), "*:*:*:*:from-the-file\n");
        Endpoint plain = Endpoint.of("jdbc:postgresql://localhost/crm?user=ada");
        System.setProperty("org.postgresql.pgpassfile", passwords.toString());
        try {
            assertThat(password(plain)).isEqualTo("from-the-file");
            assertThat(password(plain.withProperties(Map.of(Endpoint.ISOLATED, "true"))))
                    .isEqualTo("none");
        } finally {
            System.clearProperty("org.postgresql.pgpassfile");
        }
    }

    @Test
    void isolatedConnectionsStillCreateAndCopy() {
        DatabaseUnderTest target = postgres();
        workbench.succeed(workbench
                .job(postgres().load(PEOPLE), target)
                .login("source", ISOLATED)
                .login("target", ISOLATED));
        assertThat(target.value("SELECT name FROM person")).isEqualTo("Ada");
    }

    private static String password(Endpoint endpoint) {
        return PostgresDialect.properties(new Access(endpoint, "source", 1, new Cancellation()))
                .getProperty("password");
    }
}
