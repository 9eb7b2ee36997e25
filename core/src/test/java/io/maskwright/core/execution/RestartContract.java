package io.maskwright.core.execution;

import static io.maskwright.core.testing.Workbench.loaded;
import static io.maskwright.core.testing.Workbench.mode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.job.RunOptions.Mode;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Status;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What every connector must do when a copy stops halfway. */
public abstract class RestartContract extends ClubTest {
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
    void aRestartNeverPassesOverTheEditsOfARenamedJob() {
        source.load(SPOIL);
        TestJob job = job(source, target);
        workbench.fail(job, RunOptions.DEFAULT);
        source.load(MEND);

        job.set("name: 'other'").file();

        assertThatThrownBy(workbench::restart).hasMessageContaining("another name or target");
        workbench.services().clean(1, message -> {});
        assertThat(target.counts().values()).containsOnly("0");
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
