package io.maskwright.core.library;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.testing.Cable;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ProductionGuardTest extends DatabaseTest {
    private static final String PEOPLE =
            "CREATE TABLE people (id integer PRIMARY KEY, name text); INSERT INTO people VALUES (1, 'Ada');";

    @Test
    void aServerIsRecognizedUnderAnotherAddress() throws IOException {
        DatabaseUnderTest live = postgres().load(PEOPLE);
        DatabaseUnderTest source = postgres().load(PEOPLE);
        try (Cable other = new Cable(live, 0)) {
            mark(Endpoint.of(live.url()));

            assertThat(workbench.refuse(job(source, other.to(live)), Workbench.REPLACE))
                    .contains("\"live\" marks as production, and Maskwright never");
        }
        assertThat(live.query("SELECT name FROM people")).containsExactly("Ada");
        workbench.succeed(job(source, postgres().url()));
    }

    @Test
    void aNamesakeOfProductionIsRefusedWhileThatCannotBeAsked() throws IOException {
        DatabaseUnderTest live = postgres().load(PEOPLE);
        try (Cable other = new Cable(live, 0)) {
            mark(Endpoint.of(other.to(live)).withPasswordFrom("env:NOT_SET"));

            assertThat(workbench.refuse(job(postgres().load(PEOPLE), live.url()), Workbench.REPLACE))
                    .contains("cannot be asked", "NOT_SET");
        }
    }

    @Test
    void aFileIsRecognizedUnderAHardLink() throws IOException {
        DatabaseUnderTest live = sqlite().load(PEOPLE);
        mark(Endpoint.of(live.url()));
        Path link =
                Files.createLink(folder.resolve("link.db"), Path.of(live.url().replace("jdbc:sqlite:", "")));

        assertThat(workbench.refuse(job(sqlite().load(PEOPLE), "jdbc:sqlite:" + link), Workbench.REPLACE))
                .contains("\"live\" marks as production, and Maskwright never");
    }

    private void mark(Endpoint endpoint) {
        workbench.services().library().connectors().save(null, "live", endpoint.withEnvironment("production"));
    }

    private TestJob job(DatabaseUnderTest source, String target) {
        return workbench.job(source.url(), target).mask("people.name=FirstName");
    }
}
