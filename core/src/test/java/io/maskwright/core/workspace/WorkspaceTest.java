package io.maskwright.core.workspace;

import static io.maskwright.core.workspace.Fixtures.open;
import static io.maskwright.core.workspace.Fixtures.request;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.secrets.Safe;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    @TempDir
    Path folder;

    @Test
    void readingCreatesNothing() {
        try (Workspace workspace =
                Workspace.open(Map.of("MASKWRIGHT_HOME", folder.resolve("new").toString()))) {
            assertThat(new Safe(workspace, Map.of()).keys().list()).isEmpty();
            assertThat(workspace.executions().list()).isEmpty();
            assertThat(workspace.executions().latestRestartable()).isEmpty();
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void livesInThePlatformsApplicationData() {
        Map<String, String> environment = Map.of("HOME", folder.toString(), "LOCALAPPDATA", folder.toString());

        assertThat(Folder.locate(environment, "Linux").path()).isEqualTo(folder.resolve(".local/share/maskwright"));
        assertThat(Folder.locate(environment, "Windows 11").path()).isEqualTo(folder.resolve("Maskwright"));
        assertThat(Folder.locate(environment, "Mac OS X").path())
                .isEqualTo(folder.resolve("Library/Application Support/Maskwright"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void isForItsOwnerAlone() throws IOException {
        Path home = folder.resolve("a ?#%20 b");
        try (Workspace workspace = open(home)) {
            Fixtures.key(workspace);
            workspace.executions().begin("token", request("crm")).close();

            assertThat(mode(home)).isEqualTo("rwx------");
            try (Stream<Path> files = Files.list(home)) {
                assertThat(files)
                        .hasSize(6)
                        .allSatisfy(file -> assertThat(mode(file)).isEqualTo("rw-------"));
            }
        }
    }

    @Test
    void threadsThatRaceToCreateItShareOneKeyAndOneDatabase() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(6);
        for (int round = 0; round < 10; round++) {
            Path home = folder.resolve("round" + round);
            Callable<String> use = () -> {
                try (Workspace workspace = open(home)) {
                    workspace.executions().begin("token", request("crm")).close();
                    return Fixtures.key(workspace);
                }
            };
            List<Future<String>> keys = threads.invokeAll(Collections.nCopies(6, use));
            try (Workspace workspace = open(home)) {
                for (Future<String> key : keys) {
                    assertThat(key.get()).matches("[0-9a-f]{64}").isEqualTo(Fixtures.key(workspace));
                }
                assertThat(workspace.executions().list()).hasSize(6);
            }
        }
        threads.shutdown();
    }

    @Test
    void aDamagedKeyIsNeverReplaced() throws IOException {
        Path key = Files.writeString(folder.resolve("keys.json"), "{\"version\": 1, abc123");

        assertThatThrownBy(() -> Fixtures.key(open(folder)))
                .hasMessageContaining("damaged")
                .hasMessageNotContaining("abc123");
        assertThat(key).content().endsWith("abc123");
    }

    @Test
    void theFirstFormatIsBroughtUpToDate() throws Exception {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("workspace.db"));
                Statement statement = connection.createStatement();
                InputStream script = Format.class.getResourceAsStream("format-1.sql")) {
            statement.executeUpdate(new String(script.readAllBytes(), UTF_8) + """
                    INSERT INTO job VALUES (1, 'crm', 'target');
                    INSERT INTO execution VALUES (1, 1, 'token', 'SUCCEEDED', 'Done', 1, 2, 2, NULL, 0, 1);
                    INSERT INTO table_rows VALUES (1, 0, 'a', 'a', 'DONE', 5, 5, 5, 5, 0, 1, 2, NULL);
                    PRAGMA user_version = 1;""");
        }

        assertThat(open(folder).executions().list().get(0).progress().tables())
                .singleElement()
                .matches(table ->
                        table.loadedRows() == 5 && table.nonConformant().isEmpty());
    }

    @Test
    void aNewerFormatIsRefused() {
        Database database = new Database(new Folder(folder));
        database.change(sql -> sql.script("PRAGMA user_version = 99"));
        database.close();

        assertThatThrownBy(open(folder).executions()::list).hasMessageContainingAll("format 99", "Upgrade");
    }

    @Test
    void aFullDiskNamesTheFixAndLosesOnlyThatWrite() {
        Database database = new Database(new Folder(folder));
        database.change(sql -> sql.script("PRAGMA max_page_count = 1"));

        assertThatThrownBy(() ->
                        database.change(sql -> sql.update("INSERT INTO job VALUES (1, ?, '')", "x".repeat(99_999))))
                .hasMessageContaining("Free some space");
        long jobs = database.write(sql -> sql.number("SELECT count(*) FROM job"));
        assertThat(jobs).isZero();
        database.close();
    }

    @Test
    void anUnusableFolderNamesTheFix() throws IOException {
        Workspace workspace = open(Files.createFile(folder.resolve("file")));

        assertThatThrownBy(() -> Fixtures.key(workspace)).hasMessageContaining("MASKWRIGHT_HOME");
        assertThatThrownBy(() -> workspace.executions().begin("token", request("crm")))
                .isInstanceOf(MaskwrightException.class)
                .hasMessageContaining("MASKWRIGHT_HOME");
    }

    private static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
