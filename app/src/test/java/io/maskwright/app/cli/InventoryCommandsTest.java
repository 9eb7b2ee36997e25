package io.maskwright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.app.Answer;
import io.maskwright.app.WithPeopleJob;
import io.maskwright.ui.PeopleJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InventoryCommandsTest extends WithPeopleJob {
    private Path file;

    @BeforeEach
    void addContacts() {
        file = folder.resolve("discovered.json");
        job.changeSource("""
                CREATE TABLE contact (id INTEGER PRIMARY KEY, email TEXT);
                INSERT INTO contact SELECT id, 'zorblat' || id || '@mail.org' FROM person LIMIT 100""");
    }

    @Test
    void aProductionJobIsDiscoveredUpdatedReviewedApprovedAndRun() throws IOException {
        Answer discovered = discover("--environment", "production", "--formats", folder.resolve("formats"))
                .exits(0);
        assertThat(discovered.out()).contains("email", "Email", "1 proposed", "maskwright approve");
        assertThat(folder.resolve("formats/main.contact.csv")).hasContent("id,email");
        assertThat(discover().exits(3).err()).contains("--update");

        job.changeSource("ALTER TABLE contact ADD flag INTEGER");
        Answer updated = maskwright("discover", "--update", file, "--json").exits(0);
        assertThat(updated.at("/changes/new_columns/0/column")).isEqualTo("flag");
        assertThat(Path.of(updated.at("/earlier_version"))).content().doesNotContain("flag");
        assertThat(maskwright("approve", file).exits(3).err()).contains("contact.flag");

        Path sheet = folder.resolve("review.csv");
        maskwright("inventory", "export", file, sheet).exits(0);
        Files.writeString(sheet, Files.readString(sheet).replace("undecided", "kept"));
        String before = Files.readString(file);
        assertThat(maskwright("inventory", "import", file, sheet, "--dry-run")
                        .exits(0)
                        .out())
                .contains("contact.flag: undecided -> kept");
        assertThat(file).hasContent(before);
        assertThat(maskwright("inventory", "import", file, sheet, "--json")
                        .exits(0)
                        .at("/counts/undecided"))
                .isEqualTo("0");

        assertThat(maskwright("run", file, "--target", job.target()).exits(3).err())
                .contains("approve");
        assertThat(maskwright("approve", file, "--by", "Ada").exits(0).out()).contains("1 kept", "Approved by Ada");
        assertThat(maskwright("run", file).exits(3).err()).contains("--target");
        maskwright("run", file, "--target", job.target()).exits(0);
        assertThat(PeopleJob.count(job.target(), "contact WHERE email NOT LIKE 'zorblat%'"))
                .isEqualTo(100);
    }

    @Test
    void aPasswordInAUrlIsNotSavedAndTheUserIsTold() {
        Answer answer = discover("--target", "postgresql://loader:hunter2@db.invalid/copy")
                .exits(0);

        assertThat(answer.err()).contains("password_from");
        assertThat(answer.printed()).doesNotContain("hunter2");
        assertThat(file).content().contains("loader").doesNotContain("hunter2");
    }

    @Test
    void maskSaysWhatItMaskedAndKeptAndPrintsTheExecutionAsJson() {
        Object[] command = {"mask", "--source", job.source(), "--target", job.target(), "--include", "contact"};

        assertThat(maskwright(command).exits(0).out())
                .containsSubsequence("Masked", "email", "Kept", "contact: id")
                .doesNotContain("zorblat");
        assertThat(maskwright(command).exits(3).err()).contains("--replace");
        assertThat(maskwright("mask", "--source", job.target(), "--in-place", "--json")
                        .exits(0)
                        .at("/status"))
                .isEqualTo("SUCCEEDED");
    }

    @Test
    void domainsListsEachWithItsAlgorithm() {
        assertThat(maskwright("domains").exits(0).out()).contains("EMAIL (Email)");
        assertThat(maskwright("domains", "--json").exits(0).json().findValuesAsText("name"))
                .contains("EMAIL");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            discover                                                      | --update
            discover --out x.json                                         | --source
            discover --update x.json --source a.db                        | Leave out
            discover --source a.db --out x.json --target-user me          | need --target
            discover --source a.db --out x.json --domain EMIAL            | Did you mean "EMAIL"
            mask --source a.db                                            | --in-place
            mask --source a.db --in-place --source-password-from hunter2  | env:NAME
            inventory show x.json x.csv                                   | export or import
            """)
    void wrongUsageSaysWhatToDo(String line, String advice) {
        assertThat(maskwright((Object[]) line.split(" ")).exits(2).err())
                .contains(advice)
                .doesNotContain("hunter2");
    }

    private Answer discover(Object... options) {
        Object[] fixed = {"discover", "--source", job.source(), "--out", file, "--include", "contact"};
        return maskwright(Stream.of(fixed, options).flatMap(Stream::of).toArray());
    }
}
