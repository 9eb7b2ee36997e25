package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.library.ConnectorDraft;
import io.maskwright.core.library.Library;
import io.maskwright.core.library.Mount;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import io.maskwright.core.testing.PostgresServer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.testfx.api.FxRobot;

class LibraryScreensTest extends WindowTestBase {
    private static final String PASSPHRASE = "four unrelated words";

    private final FxRobot robot = new FxRobot();
    private Library library;

    @BeforeEach
    void open() {
        library = maskwright.library();
        launch(folder.resolve("chosen"));
    }

    @Test
    void aPastedUrlIsTestedCorrectedAndSavedWithoutShowingItsPassword() {
        PostgresDatabaseUnderTest database = PostgresServer.shared().database();
        window.click("#sidebar-connectors");
        window.click("#connectors-first");

        window.fill(
                "#connectors-url",
                "postgresql://steward:hunter2@127.0.0.1:"
                        + PostgresServer.shared().port() + "/typo?sslpassword=quillon");
        awaitText(".result", "Filled in");
        assertThat(window.text("#connectors-url")).isEmpty();
        window.click("#connectors-test");
        awaitText(".field-error", "cannot hold a password");
        assertThat(window.text("#connectors-properties")).isEqualTo("sslpassword=(hidden)");
        window.fill("#connectors-properties", "");

        window.click("#connectors-test");
        awaitText(".field-error", "no database of this name");
        assertThat(window.text("#connectors-password")).isEqualTo("hunter2");

        window.fill("#field-database", database.name());
        window.click("#connectors-test");
        awaitText(".result", "Connected to PostgreSQL");
        window.click("#library-save");
        awaitText(".entry-name", database.name());

        Endpoint saved = library.connectors().list().get(0).endpoint();
        assertThat(saved.production()).isTrue();
        assertThat(library.safe().passwords().resolve(saved).password()).isEqualTo("hunter2");
        assertThat(window.text("#connectors-password")).isEmpty();
    }

    @Test
    void editsSurviveALookElsewhereAndReachTheJobThatBlocksDeletion() {
        SavedConnector first = connector("a");
        connector("b");
        Path job = library.jobs()
                .create(Job.strict(
                        "Nightly", new Job.Endpoints(first.endpoint(), null), DiscoverySettings.DEFAULT, "00"))
                .file();
        window.click("#sidebar-connectors");
        awaitText("#library-used", "Nightly");

        window.fill("#field-file", folder.resolve("moved.db").toString());
        select("#connectors-list", 1);
        awaitText(".editor-title", "b");
        select("#connectors-list", 0);
        window.click("#library-save");
        window.until(() -> JobFile.read(job).connector().source().jdbcUrl().endsWith("moved.db"));
        awaitText("#connectors-list .hint", "moved.db");

        window.click("#library-delete");
        awaitText(".told", "Nightly");
        window.click("#answer-no");
        select("#connectors-list", 1);
        window.click("#library-delete");
        window.click("#answer-yes");
        window.until(() -> library.connectors().list().size() == 1);
    }

    @Test
    void aMountIsCheckedBeforeItIsSaved() {
        window.click("#sidebar-mounts");
        window.click("#mounts-first");
        window.fill("#library-name", "Staging");
        window.fill("#mounts-folder", folder.resolve("absent").toString());
        window.click("#library-save");
        awaitText(".field-error", "no such folder");

        window.fill("#mounts-folder", folder.toString());
        awaitText("#mounts-space", "free of");
        window.click("#library-save");
        awaitText(".entry-name", "Staging");
        assertThat(library.mounts().list()).containsExactly(new Mount("Staging", folder.toString()));
    }

    @Test
    void thisComputerIsAnEngineThatCannotBeDeleted() {
        window.click("#sidebar-engines");

        awaitText(".result", "Ready, with");

        assertThat(window.shows("#library-delete")).isFalse();
    }

    @Test
    void anAlgorithmIsTriedAndAPolicyWritten() {
        window.click("#sidebar-algorithms");
        window.fill("#algorithms-value", "ADA");
        window.until(() -> window.text("#algorithms-masked").matches("(?!ADA$)\\P{Ll}+"));

        window.click("#algorithms-tab-policies");
        window.click("#algorithms-policies-first");
        window.fill("#library-name", "House rules");
        choose("#algorithms-policies-domain", "EMAIL");
        window.click("#algorithms-policies-add-rule");
        choose("#rule-EMAIL", "Null");
        window.click("#library-save");
        awaitText(".entry-name", "house-rules");
        assertThat(library.policies().list().get(0).masks().get("EMAIL").algorithm())
                .isEqualTo("Null");
    }

    @Test
    void aKeyIsBackedUpDeletedAndImportedAgain() {
        library.keys().defaultKey();
        String fingerprint = library.keys().create("team").fingerprint();
        window.click("#sidebar-settings");
        select("#settings-keys", 1);
        window.fill("#settings-passphrase", PASSPHRASE);
        window.click("#settings-keys-export");
        awaitText(".field-error", "differs");
        window.fill("#settings-again", PASSPHRASE);
        window.click("#settings-keys-export");
        awaitText(".editor .pill", "Backed up");
        window.click("#library-delete");
        window.click("#answer-yes");
        awaitText(".editor-title", "default");

        window.click("#settings-keys-add");
        window.click("#library-browse");
        window.fill("#settings-keys-passphrase", "not the right one");
        window.click("#settings-keys-import");
        awaitText(".field-error", "passphrase is wrong");
        window.fill("#settings-keys-passphrase", PASSPHRASE);
        window.click("#settings-keys-import");
        awaitText("#settings-keys-fingerprint", fingerprint);
    }

    @Test
    void theDefaultKeyChangesOnlyOnceSheAgrees() {
        String first = library.keys().defaultKey().fingerprint();
        String second = library.keys().create("team").fingerprint();
        window.click("#sidebar-settings");
        select("#settings-keys", 1);

        window.click("#settings-keys-use");
        window.click("#answer-no");
        window.click("#settings-keys-use");
        assertThat(library.keys().defaultKey().fingerprint()).isEqualTo(first);
        window.click("#answer-yes");

        window.until(() -> library.keys().defaultKey().fingerprint().equals(second));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSecretAndAVaultCommandAreSet() {
        window.click("#sidebar-settings");
        window.click("#settings-tab-secrets");
        window.click("#settings-secrets-first");
        window.fill("#library-name", "crm");
        window.fill("#settings-secrets-value", "hunter2");
        window.click("#library-save");
        awaitText("#settings-secrets-reference", "secret:crm");

        window.click("#settings-tab-vault");
        window.fill("#settings-vault-command", "echo");
        window.click("#library-save");
        awaitText(".field-error", "{name}");
        window.fill("#settings-vault-command", "echo from-vault-{name}");
        window.click("#library-save");
        awaitText(".result", "Saved");

        assertThat(library.safe().passwords().fetch("secret:crm")).isEqualTo("hunter2");
        assertThat(library.safe().passwords().fetch("secret:hr")).isEqualTo("from-vault-hr");
    }

    private SavedConnector connector(String name) {
        Endpoint endpoint = Endpoint.of("jdbc:sqlite:" + folder.resolve(name + ".db"));
        return library.connectors().save(null, ConnectorDraft.of(name, endpoint));
    }

    private void select(String list, int index) {
        window.until(() -> window.shows(list + " .entry-name"));
        robot.interact(
                () -> robot.lookup(list).queryListView().getSelectionModel().select(index));
    }

    private void choose(String query, String choice) {
        window.until(() -> {
            CompletableFuture<Boolean> chosen = new CompletableFuture<>();
            robot.interact(() -> chosen.complete(robot.lookup(query)
                    .<ComboBox<Object>>tryQuery()
                    .flatMap(box -> box.getItems().stream()
                            .filter(item -> item.toString().equals(choice))
                            .findFirst()
                            .map(item -> {
                                box.setValue(item);
                                return true;
                            }))
                    .isPresent()));
            return chosen.join();
        });
    }

    private void awaitText(String query, String part) {
        window.until(() -> window.text(query).contains(part));
    }
}
