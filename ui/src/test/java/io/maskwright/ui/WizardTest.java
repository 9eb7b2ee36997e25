package io.maskwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.library.SavedConnector;
import io.maskwright.core.library.SavedJob;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class WizardTest extends WindowTestBase {
    private static final String PASSWORD = "right-horse";

    @Test
    void leadsFromFirstLaunchToAMaskedCopyOnPostgresql() throws IOException {
        PostgresDatabaseUnderTest source = Crm.source("crm", 200);
        PostgresDatabaseUnderTest target = Crm.empty("crm_test")
                .load(
                        "CREATE TABLE product (id int PRIMARY KEY, sku text, price numeric); INSERT INTO product VALUES (900, 'old', 1), (901, 'old', 2)");
        launch(folder);
        startWizard();
        nextUntil("Connectors");
        connect("source", source.url("guarded"));
        connect("target", target.url());
        window.fill("#source #connectors-password", "wrong-horse");
        window.click("#wizard-next");
        window.until(() -> window.text("#source .field-error").contains("password"));
        window.fill("#source #connectors-password", PASSWORD);

        nextUntil("Data set");
        window.until(() -> window.text(".tables-summary").startsWith("4 of 4 tables"));
        window.fill("#editor-tables-search", "audit");
        window.click("#editor-tables-clear");
        nextUntil("Restartability");
        window.fill("#editor-store-table", "progress2");
        assertThat(window.text(".field-error")).contains("Digits are not allowed");
        window.fill("#editor-store-table", "progress");
        nextUntil("Review");

        window.awaitText("#verdict", "1 check failed");
        assertThat(window.shows("#fix-inventory")).isTrue();
        window.click("#editor-review-approve");
        window.awaitText("#verdict", "All checks passed");
        assertThat(window.column("#editor-review-replaced", 1)).containsExactly("2");
        assertThat(window.text("#editor-review-command")).isEqualTo("maskwright run crm --replace");
        assertThat(window.isDisabled("#wizard-run")).isTrue();
        assertThat(window.clippedTexts()).isEmpty();
        window.fill("#typed-target", "crm_test");
        window.click("#wizard-run");
        window.awaitNotice(FINISHED);

        assertThat(target.value("SELECT count(*), count(*) FILTER (WHERE email LIKE '%real.test') FROM customer"))
                .isEqualTo("200|0");
        assertThat(target.value("SELECT count(*), to_regclass('audit_event') FROM product"))
                .isEqualTo("40|null");
        SavedJob saved = maskwright.library().jobs().list().get(0);
        assertThat(saved.job().restartability().tableName()).isEqualTo("progress");
        assertThat(saved.job().replaceTarget()).isFalse();
        assertThat(Files.readString(saved.file())).contains("secret:").doesNotContain(PASSWORD);
    }

    @Test
    void keepsWhatWasTypedWhenTheWindowCloses() {
        PeopleJob people = new PeopleJob(folder);
        launch(folder);
        startWizard();
        nextUntil("Connectors");
        window.fill("#source #connectors-name", "Half typed");
        reopenDraft();
        assertThat(window.text("#source #connectors-name")).isEqualTo("Half typed");

        connect("source", people.source().toString());
        connect("target", people.target().toString());
        nextUntil("Data set");
        window.until(() -> window.text(".tables-summary").startsWith("2 of 2"));
        window.fill("#editor-tables-search", "country");
        window.click("#editor-tables-clear");
        reopenDraft();
        window.until(() -> window.text(".tables-summary").startsWith("1 of 2"));
        nextUntil("Review");
        window.awaitText("#editor-name", "source");
        window.click("#wizard-save");
        window.until(() -> window.column("#jobs-table", 0).equals(List.of("source")));
        assertThat(window.shows("#jobs-continue")).isFalse();
        assertThat(maskwright.library().connectors().list())
                .extracting(SavedConnector::name)
                .containsExactly("Half typed", "target.db");
    }

    @Test
    void aDraftKeepsTheDecisionsOfAnUntickedTable() {
        PeopleJob people = new PeopleJob(folder);
        launch(folder);
        startWizard();
        nextUntil("Connectors");
        connect("source", people.source().toString());
        connect("target", people.target().toString());
        nextUntil("Inventory");
        window.fill("#inventory-search", "remark");
        window.click("#inventory-command-confirm");
        window.until(() -> window.column("#inventory-grid", 7).toString().contains("KEPT"));
        window.click("#wizard-back");
        window.fill("#editor-tables-search", "person");
        window.click("#editor-tables-clear");

        reopenDraft();
        window.awaitText(".tables-summary", "1 of 2");
        window.click("#editor-tables-all");
        nextUntil("Inventory");
        window.fill("#inventory-search", "remark");

        assertThat(window.column("#inventory-grid", 7))
                .singleElement()
                .asString()
                .contains("KEPT");
    }

    @Test
    void staysOnAStepThatIsWrong() {
        launch(folder);
        startWizard();
        nextUntil("Mount");
        window.click("#mount-folder");
        window.fill("#editor-mount-path", folder.resolve("absent").toString());
        window.click("#wizard-next");
        window.until(() -> window.shows("#step-mount .wrong"));

        assertThat(window.text(".field-error")).contains("no such folder");
        assertThat(window.isDisabled("#step-connectors")).isTrue();
    }

    private void reopenDraft() {
        window.askToClose();
        window.until(() -> !window.isOpen());
        launch(folder);
        window.click("#jobs-continue");
        window.until(() -> window.shows("#step-title"));
    }
}
