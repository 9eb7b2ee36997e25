package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class JobDocumentTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeJob() throws IOException {
        file = Files.writeString(
                folder.resolve("job.json"),
                Files.readString(JobFileTest.FULL_JOB)
                        .replace("\"decision\"", "\"description\": \"Ask Ada\", \"decision\""));
    }

    @Test
    void savingChangesOnlyWhatDiffersAndAColumnTakesItsNoteAlong() {
        JobDocument document = JobDocument.open(file);
        TableEntry entry = document.job().dataInfo().get(0);
        Job edited = document.job()
                .withDataInfo(List.of(entry.withLines(
                        List.of(new TableEntry.Kept("born", null, "made up", Review.of(Decision.KEPT))))));

        document.save(edited);

        assertThat(JobFile.read(file)).isEqualTo(edited);
        assertThat(file)
                .content()
                .contains(
                        "file:secrets/reader",
                        "out/../masked.db",
                        "\"Refuse\"",
                        "max_memory",
                        "\"salt\"",
                        "\"schema\": \"main\"")
                .contains("{\"field_name\": \"born\", \"reason\": \"made up\", \"description\": \"Ask Ada\"}")
                .doesNotContain("DateShift", folder.toString());
        assertThat(folder.toFile().list()).containsExactly("job.json");
    }

    @Test
    void neitherSavingNorCreatingOverwritesSomeoneElsesWork() throws IOException {
        JobDocument document = JobDocument.open(file);
        Files.writeString(file, "edited meanwhile");

        assertThatThrownBy(() -> document.save(document.job().withRequireApproval(false)))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> JobFile.create(file, document.job())).hasMessageContaining("--update");
        assertThat(file).hasContent("edited meanwhile");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivateAndALinkStaysALink() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file);
        JobDocument document = JobDocument.open(link);

        document.save(document.job().withRequireApproval(false));

        assertThat(link).isSymbolicLink();
        assertThat(JobFile.read(file).requireApproval()).isFalse();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
