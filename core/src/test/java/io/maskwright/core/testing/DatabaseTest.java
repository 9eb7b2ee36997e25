package io.maskwright.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder, a workbench and fresh databases of one kind. */
public abstract class DatabaseTest {
    @TempDir
    protected Path folder;

    protected Workbench workbench;

    @BeforeEach
    void openWorkbench() {
        workbench = new Workbench(folder);
    }

    @AfterEach
    void closeWorkbench() {
        workbench.close();
    }

    protected PostgresDatabaseUnderTest postgres() {
        return PostgresServer.shared().database();
    }

    protected MariaDatabaseUnderTest mariadb() {
        return MariaServer.shared().database();
    }

    protected SqliteDatabaseUnderTest sqlite() {
        return new SqliteDatabaseUnderTest(folder);
    }

    /** Fails without printing the text, which may be megabytes. */
    protected static void assertFreeOf(String text, String... secrets) {
        assertThat(Stream.of(secrets).filter(text::contains))
                .as("leaked values")
                .isEmpty();
    }
}
