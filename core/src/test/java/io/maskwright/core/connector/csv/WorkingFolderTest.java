package io.maskwright.core.connector.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Records;
import io.maskwright.core.connector.Target;
import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.schema.TableName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whoever can write to a CSV target's working folder must not reach other files through it. */
class WorkingFolderTest {
    @TempDir
    Path folder;

    @Test
    void anEditedLedgerNamesNoFileElsewhere() throws IOException {
        Path work = Files.createDirectory(folder.resolve("work"));
        Path own = Files.createFile(work.resolve("own.part"));
        Path outside = Files.createFile(folder.resolve("outside.part"));
        TableName table = new TableName("", "people");
        try (Target ledger = open(DatabaseUrls.sqliteUri(work.resolve("ledger.sqlite")))) {
            Parts parts = new Parts(work, ledger);
            parts.inTurn(transaction -> {
                Parts.record(transaction, table, new Parts.Part(1, 5, own));
                Records list = Parts.list(transaction);
                Records.Entry first = list.all().get(0);
                List<String> names = List.of("../outside.part", outside.toString(), "ledger.sqlite");
                names.forEach(name ->
                        list.insert(new Records.Entry(first.kind(), first.item() + names.indexOf(name), "5 " + name)));
                transaction.commit();
                return true;
            });

            assertThat(parts.of(table)).containsExactly(new Parts.Part(1, 5, own));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".maskwright", ".maskwright/people.csv", ".maskwright/ledger.sqlite"})
    void aLinkThereIsRefused(String name) throws IOException {
        Path link = folder.resolve("out").resolve(name);
        Files.createDirectories(link.getParent());
        Files.createSymbolicLink(link, folder.resolve("outside"));

        assertThatThrownBy(() -> open(CsvConnector.PREFIX + folder.resolve("out")))
                .isInstanceOf(DatabaseFailure.class)
                .hasMessageContaining("Remove the link");
    }

    private static Target open(String url) {
        Endpoint endpoint = Endpoint.of(url);
        return Connectors.of(endpoint).openTarget(new Access(endpoint, "target", 1, false, new Cancellation(), null));
    }
}
