package io.maskwright.core.execution;

import static io.maskwright.core.testing.Workbench.IN_PLACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.job.RunOptions.Mode;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.testing.TestJob;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What every connector must do when it masks in place. */
public abstract class InPlaceContract extends ClubTest {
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
}
