package io.maskwright.core.execution;

import static io.maskwright.core.testing.Workbench.IN_PLACE;
import static io.maskwright.core.testing.Workbench.loaded;
import static io.maskwright.core.testing.Workbench.mode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.job.RunOptions.Mode;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every connector must do when a run stops halfway. */
public abstract class RestartContract extends DatabaseTest {
    protected static final String CLUB = """
            CREATE TABLE member (id integer PRIMARY KEY, number integer NOT NULL UNIQUE, surname text, joined text);
            CREATE TABLE visit (id integer PRIMARY KEY, number integer NOT NULL REFERENCES member (number), note text);
            CREATE INDEX visit_number ON visit (number);
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6000)
            INSERT INTO member SELECT i, 1000 + i, 'Zorblat' || i, '2020-01-15' FROM n;
            INSERT INTO visit SELECT id, number, 'in clear' FROM member WHERE id <= 2000;
            """;
    private static final String SPOIL = "UPDATE member SET joined = 'ask Quenmire' WHERE id = 5900;";
    private static final String MEND = "UPDATE member SET joined = '2020-01-15' WHERE id = 5900;";

    protected DatabaseUnderTest source;
    protected DatabaseUnderTest target;

    protected abstract DatabaseUnderTest database();

    @BeforeEach
    void createDatabases() {
        source = database().load(CLUB);
        target = database();
    }

    protected TestJob job(DatabaseUnderTest from, DatabaseUnderTest to) {
        return workbench
                .job(from, to)
                .mask("member.number=Scramble", "member.surname=LastName", "member.joined=DateShift")
                .entry("source: {table_name: 'member', unload_split: 10}, target: {stream_size: 4096}")
                .entry("source: {table_name: 'visit', unload_split: 4}, target: {stream_size: 4096}");
    }

    /** Slow enough to be caught halfway. */
    protected static TestJob slow(TestJob job) {
        return job.set("source_configs: {max_rows_per_second: 5000}");
    }

    protected static TestJob fast(TestJob job) {
        return job.set("source_configs: {}");
    }

    protected TestJob cancelledHalfway(TestJob job, RunOptions options) {
        Execution execution = workbench.interrupt(slow(job), options, loaded(3500), Run::cancel);
        assertThat(execution.status()).isEqualTo(Status.CANCELLED);
        assertThat(execution.restartable()).isTrue();
        fast(job).file();
        return job;
    }

    protected void assertSameAsUninterrupted(DatabaseUnderTest from) {
        DatabaseUnderTest expected = database();
        try (Workbench other = new Workbench(folder)) {
            other.succeed(job(from, expected));
        }
        assertThat(target.digest()).isEqualTo(expected.digest());
        assertThat(target.structure()).isEqualTo(from.structure());
    }

    private static long keptRows(Execution execution) {
        return execution.progress().tables().stream()
                .mapToLong(Progress.TableRows::keptRows)
                .sum();
    }

    @Test
    void aCancelledRunSaysWhatItLeftAndContinuesWithoutRedoingWork() {
        cancelledHalfway(job(source, target), RunOptions.DEFAULT);
        assertThat(workbench.said()).contains("Incomplete tables in the target", "member", "that are off");

        Execution restarted = workbench.restart();

        assertThat(restarted.id()).isEqualTo(1);
        assertThat(restarted.attempts())
                .extracting(Execution.Attempt::status)
                .containsExactly(Status.CANCELLED, Status.SUCCEEDED);
        assertThat(keptRows(restarted)).isGreaterThan(2000);
        assertSameAsUninterrupted(source);
    }

    @Test
    void aChangedSourceStillGivesOneSnapshot() {
        TestJob job = cancelledHalfway(job(source, target), RunOptions.DEFAULT);
        source.load(
                "DELETE FROM visit WHERE id = 3; DELETE FROM member WHERE id = 3; INSERT INTO member VALUES (9000, 77, 'Late', NULL);");

        workbench.succeed(job);

        assertThat(workbench.said()).contains("because the source has changed");
        assertSameAsUninterrupted(source);
    }

    @Test
    void aBadValueFailsOnlyItsTableAndIsNamedByItsKey() {
        source.load(SPOIL);
        TestJob job = job(source, target);

        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("member.joined", "id = 5900");
        assertThat(target.value("SELECT count(*) FROM visit")).isEqualTo("2000");
        assertFreeOf(workbench.traces() + target.contents(), "Quenmire", "Zorblat");

        source.load(MEND);
        assertThat(keptRows(workbench.restart())).isGreaterThanOrEqualTo(2000);
        assertSameAsUninterrupted(source);
    }

    @Test
    void aCorrectedJobRedoesOnlyTheTablesWhoseMasksChanged() {
        source.load(SPOIL);
        TestJob job = job(source, target);
        workbench.fail(job, RunOptions.DEFAULT);

        job.set("data_info: []")
                .mask("member.number=Scramble", "member.surname=LastName", "member.joined=Scramble")
                .file();

        assertThat(keptRows(workbench.restart())).isEqualTo(2000);
        assertThat(workbench.said()).contains("member, because its masks");
        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.value("SELECT count(*) FROM visit JOIN member USING (number)"))
                .isEqualTo("2000");
    }

    @Test
    void redoDoesChosenTablesAgain() {
        TestJob job = cancelledHalfway(job(source, target), RunOptions.DEFAULT);

        assertThat(workbench.refuse(job, mode(Mode.AUTO, "membr"))).contains("Did you mean \"member\"?");
        assertThat(keptRows(workbench.restart("member", "visit"))).isZero();
        assertSameAsUninterrupted(source);
    }

    @Test
    void anotherKeyIsRefusedButMayStartOverWithoutTheWorkspace() {
        TestJob job = cancelledHalfway(job(source, target), RunOptions.DEFAULT);

        try (Workbench elsewhere = new Workbench(folder, Map.of("MASKWRIGHT_KEY", "f".repeat(64)))) {
            assertThat(elsewhere.refuse(job)).contains("different masking key");
            assertThat(keptRows(elsewhere.succeed(job, mode(Mode.CLEAN)))).isZero();
        }

        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.counts()).isEqualTo(source.counts());
    }

    @Test
    void losingTheWorkspaceLosesNoWork() {
        TestJob job = cancelledHalfway(job(source, target), RunOptions.DEFAULT);

        try (Workbench fresh = new Workbench(folder)) {
            assertThat(keptRows(fresh.succeed(job))).isPositive();
        }
        assertSameAsUninterrupted(source);
    }

    @Test
    void cleanLeavesEmptyTablesWithEveryConstraint() {
        TestJob job = cancelledHalfway(job(source, target), RunOptions.DEFAULT);

        workbench.services().clean(1, message -> {});

        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.counts().values()).containsOnly("0");
        assertThatThrownBy(() -> workbench.services().restart(1L, List.of())).hasMessageContaining("cleaned");
        assertThat(workbench.succeed(job).id()).isEqualTo(2);
    }

    @Test
    void modeOffRecordsNoUnitsButLosesNoConstraint() {
        cancelledHalfway(job(source, target), mode(Mode.OFF));
        assertThat(target.query("SELECT * FROM \"Restartability\" WHERE kind = 'unit'"))
                .isEmpty();

        assertThat(keptRows(workbench.restart())).isZero();
        assertSameAsUninterrupted(source);
    }

    @Test
    void modeContinueDoesNothingAfterASuccess() {
        TestJob job = job(source, target);
        workbench.succeed(job);

        assertThat(workbench.succeed(job, mode(Mode.CONTINUE)).id()).isEqualTo(1);
        assertThat(workbench.refuse(job)).contains("--replace");
    }

    @Test
    void rowsThatSomeoneElseAddedAreNotDestroyedUnasked() {
        TestJob job = cancelledHalfway(job(source, target), RunOptions.DEFAULT);
        target.load("INSERT INTO member VALUES (-1, -1, 'Mine', NULL);");

        assertThat(workbench.refuse(job)).contains("member already holds rows");
        assertThat(workbench.refuse(job, mode(Mode.CLEAN))).contains("--replace");
        assertThatThrownBy(() -> workbench.services().clean(1, message -> {}))
                .hasMessageContaining("someone else has added rows");
        assertThat(target.query("SELECT surname FROM member WHERE id = -1")).containsExactly("Mine");
    }

    @Test
    void aSecondRunAndAnotherJobAreKeptOut() {
        TestJob job = slow(job(source, target));
        TestJob other = job(source, target);

        workbench.interrupt(
                job.set("source_configs: {max_rows_per_second: 500}"), RunOptions.DEFAULT, loaded(1), run -> {
                    assertThat(workbench.refuse(other)).contains("Another run holds the target");
                    run.cancel();
                });

        assertThat(workbench.refuse(other)).contains("unfinished execution of another job");
        workbench.succeed(other, Workbench.REPLACE);
        assertSameAsUninterrupted(source);
    }

    @Test
    void aUnitInDoubtWithAnOutsideStoreIsNeitherLostNorDoubled() {
        DatabaseUnderTest store = database();
        TestJob job = job(source, target).set("restartability: {data_source: {jdbc_url: '" + store.url() + "'}}");
        cancelledHalfway(job, RunOptions.DEFAULT);
        assertThat(target.tables()).hasSize(2);
        store.load("DELETE FROM \"Restartability\" WHERE kind = 'unit' AND item LIKE '%/0';");

        workbench.restart();

        assertThat(workbench.said()).contains("does not hold exactly the recorded rows");
        assertThat(store.query("SELECT * FROM \"Restartability\"")).isEmpty();
        assertSameAsUninterrupted(source);
    }

    @Test
    void listedTablesRunOneAfterAnother() {
        TestJob job = workbench
                .job(source, target)
                .set("table_order: 'listed'")
                .entry("source: {table_name: 'visit', unload_split: 3}")
                .entry("source: {table_name: 'member', unload_split: 3}");

        workbench.interrupt(
                slow(job),
                RunOptions.DEFAULT,
                progress -> progress.tables().size() == 2
                        && progress.tables().get(1).unloadedRows() > 0,
                run -> {
                    assertThat(run.progress().tables().get(0).loadedRows()).isEqualTo(2000);
                    run.cancel();
                });
    }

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

    @Test
    void inPlaceSurvivesAStopAndMasksNoRowTwice() {
        target.load(CLUB);
        TestJob job = cancelledHalfway(job(target, target), IN_PLACE);

        assertThat(workbench.refuse(job, new RunOptions(null, false, true, Mode.CLEAN, List.of())))
                .contains("mask rows twice");
        assertThat(workbench.refuse(job, new RunOptions(null, false, true, Mode.AUTO, List.of("member"))))
                .contains("mask rows twice");
        assertThatThrownBy(() -> workbench.services().clean(1, message -> {})).isInstanceOf(Refusal.class);
        TestJob changed = job(target, target)
                .mask("visit.note=Text")
                .set("name: '" + JobFile.read(job.file()).name() + "'");
        assertThat(workbench.refuse(changed, IN_PLACE)).contains("visit have changed");
        workbench.restart();

        assertThat(workbench.refuse(job, IN_PLACE)).contains("already masked in place");
        assertThat(workbench
                        .succeed(job, new RunOptions(null, false, true, Mode.CONTINUE, List.of()))
                        .id())
                .isEqualTo(1);
        assertFreeOf(target.contents(), "Zorblat");
        target.load("DROP TABLE \"Restartability\";");
        assertSameAsUninterrupted(source);
    }

    @Test
    void inPlaceRefusesBadDataBeforeWritingAndMasksAFreshCloneAgain() {
        target.load(CLUB + SPOIL);
        Map<String, String> before = target.digest();
        TestJob job = job(target, target);

        assertThat(workbench.refuse(job, IN_PLACE)).contains("member.joined", "id = 5900");
        assertThat(target.digest()).isEqualTo(before);
        assertThat(target.tables()).hasSize(2);

        target.load(MEND);
        workbench.succeed(job, IN_PLACE);
        target.load("DROP TABLE \"Restartability\"; DROP TABLE visit; DROP TABLE member;" + CLUB);
        assertThat(workbench
                        .succeed(job, new RunOptions(null, false, true, Mode.CONTINUE, List.of()))
                        .id())
                .isEqualTo(2);
        assertFreeOf(target.contents(), "Zorblat");
    }

    @Test
    void inPlaceKeepsARowThatWasWrittenMeanwhile() {
        target.load(CLUB);
        TestJob job = job(target, target).set("after_sql: []");
        cancelledHalfway(job, IN_PLACE);
        String late =
                "INSERT INTO member VALUES (9000, 77, 'Late', NULL); UPDATE member SET joined = NULL WHERE id = 2;";
        target.load(late);

        workbench.restart();

        target.load("DROP TABLE \"Restartability\";");
        assertSameAsUninterrupted(source.load(late));
    }

    @Test
    void inPlaceLeavesTheDatabaseWholeWhenTheFullDataBreaksAConstraint() {
        target.load(
                CLUB
                        + "CREATE TABLE badge (id integer PRIMARY KEY, code text CHECK (id < 5000 OR code LIKE 'Z%')); INSERT INTO badge SELECT id, surname FROM member;");
        Map<String, String> before = target.digest();
        TestJob job = workbench.job(target, target).mask("badge.code=Scramble", "member.surname=LastName");

        assertThat(workbench.fail(job, IN_PLACE)).contains("badge", "code (Scramble)");
        assertThat(target.digest()).isEqualTo(before);

        workbench.succeed(job.set("data_info: []").mask("badge.code=Null", "member.surname=LastName"), IN_PLACE);
        assertFreeOf(target.contents(), "Zorblat");
    }

    @Test
    void inPlaceNeedsItsStoreAndAllJoinedTables() {
        assertThat(workbench.refuse(job(source, source), new RunOptions(null, false, true, Mode.OFF, List.of())))
                .contains("--mode off");
        assertThat(workbench.refuse(
                        job(source, source).set("restartability: {data_source: {jdbc_url: '" + target.url() + "'}}"),
                        IN_PLACE))
                .contains("same database");
        assertThat(workbench.refuse(
                        workbench
                                .job(source, source)
                                .mask("member.number=Scramble")
                                .set("unlisted_tables: 'skip'"),
                        IN_PLACE))
                .contains("visit.number");
    }

    @Test
    void aTableThatWasRefreshedFromProductionIsNotKept() {
        TestJob job = job(source, target).set("after_sql: ['DELETE FROM gate']");
        workbench.fail(job, RunOptions.DEFAULT);
        target.load("UPDATE member SET surname = 'Zorblat' || id;");

        workbench.succeed(job.set("after_sql: []"));

        assertThat(workbench.said()).contains("does not hold exactly the recorded rows");
        assertSameAsUninterrupted(source);
    }

    @Test
    void aTableThatTheCorrectedJobLeavesOutKeepsNoHalfOfItsRows() {
        TestJob job = cancelledHalfway(job(source, target), RunOptions.DEFAULT);

        workbench.succeed(job.set("data_info: [], unlisted_tables: 'skip'").mask("member.surname=LastName"));

        assertThat(target.value("SELECT count(*) FROM visit")).isEqualTo("0");
        assertThat(target.structure()).isEqualTo(source.structure());
    }

    @Test
    void aScanCountsEveryValueThatDoesNotConform() {
        source.load("UPDATE member SET joined = 'ask Quenmire' WHERE id % 100 = 7 AND id > 2000;");

        List<Finding> findings =
                workbench.services().check(JobFile.read(job(source, target).file()), RunOptions.DEFAULT, true);

        assertThat(findings)
                .filteredOn(Finding::failed)
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("40 values of", "member.joined", "the row with id = ")
                .doesNotContain("Quenmire");
    }

    @Test
    void recreateRebuildsTheTablesThatHaveFallenBehind() {
        TestJob job = job(source, target);
        workbench.succeed(job);
        source.load("ALTER TABLE member ADD COLUMN tier integer DEFAULT 3;");
        target.load("CREATE VIEW mine AS SELECT surname FROM member;");
        RunOptions recreate = new RunOptions(null, true, false, Mode.AUTO, List.of(), true);

        assertThat(workbench.check(job)).anyMatch(finding -> finding.message().contains("it lacks the column tier"));
        assertThat(workbench.refuse(job, Workbench.REPLACE)).contains("--recreate");
        assertThat(workbench.refuse(job, recreate)).contains("view mine");
        target.load("DROP VIEW mine;");
        workbench.succeed(job, recreate);

        assertSameAsUninterrupted(source);
    }

    @Test
    void aCancelledRunStillNamesATableThatHadFailed() {
        source.load("UPDATE member SET joined = 'ask Quenmire' WHERE id = 1100;");
        TestJob job = job(source, target).set("table_order: 'listed', source_configs: {max_rows_per_second: 1500}");

        Execution execution = workbench.interrupt(
                job,
                RunOptions.DEFAULT,
                progress -> progress.tables().stream().anyMatch(table -> table.error() != null),
                Run::cancel);

        assertThat(execution.error()).contains("id = 1100", "Cancelled.");
    }
}
