package io.maskwright.core.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every connector must do with a mount. */
public abstract class StagingContract extends ClubTest {
    private Path mount() throws IOException {
        return Files.createTempDirectory(folder, "mount");
    }

    /** Fails after every unit is staged and loaded, so that the staged files stay; then spoils a loaded table. */
    private TestJob stagedAndStopped(Path mount) {
        TestJob job = job(source, target).set("mount: {path: '" + mount + "'}, after_sql: ['DELETE FROM gate']");
        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("after_sql");
        target.load("CREATE TABLE gate (x integer); UPDATE member SET surname = 'Refreshed' WHERE id = 1;");
        return job;
    }

    @Test
    void aStagedLoadRestartsWithoutTheSource() throws IOException {
        Path mount = mount();
        stagedAndStopped(mount);
        assertFreeOf(Workbench.filesIn(mount, file -> true), "in clear", "Zorblat", "member");
        source.load("DROP TABLE visit; DROP TABLE member;");

        workbench.restart();

        target.load("DROP TABLE gate;");
        assertSameAsUninterrupted(database().load(CLUB));
        assertThat(mount).isEmptyDirectory();
    }

    @Test
    void aDamagedStagedFileIsFoundAndRedone() throws IOException {
        Path mount = mount();
        stagedAndStopped(mount);
        try (Stream<Path> files = Files.walk(mount)) {
            Path file = files.filter(path -> path.toString().endsWith("-7.rows"))
                    .findFirst()
                    .orElseThrow();
            byte[] bytes = Files.readAllBytes(file);
            bytes[bytes.length / 2] ^= 1;
            Files.write(file, bytes);
        }

        workbench.restart();

        assertThat(workbench.said()).contains("is damaged");
        target.load("DROP TABLE gate;");
        assertSameAsUninterrupted(source);
    }

    @Test
    void stagingLeavesTheTargetAloneAndFollowsAChangedSource() throws IOException {
        TestJob job =
                slow(job(source, target).set("mount: {path: '" + mount() + "'}, retain_execution_data: 'ALWAYS'"));
        workbench.interrupt(
                job,
                RunOptions.DEFAULT,
                progress -> progress.tables().stream().anyMatch(table -> table.maskedRows() > 2500),
                Run::cancel);
        assertThat(target.tables()).isEmpty();
        source.load("UPDATE member SET surname = 'Changed' WHERE id = 1;");

        workbench.succeed(fast(job));

        assertThat(workbench.said()).contains("Staged again", "The staged files stay in");
        assertSameAsUninterrupted(source);
    }

    @Test
    void aMountThatOthersCanReadIsRefused() throws IOException {
        Path mount = Files.setPosixFilePermissions(mount(), PosixFilePermissions.fromString("rwxr-xr-x"));

        assertThat(workbench.refuse(job(source, target).set("mount: {path: '" + mount + "'}")))
                .contains("700 or 770");
    }
}
