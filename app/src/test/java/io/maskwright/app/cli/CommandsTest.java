package io.maskwright.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.app.Answer;
import io.maskwright.app.WithPeopleJob;
import io.maskwright.core.demo.Demo;
import io.maskwright.ui.PeopleJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandsTest extends WithPeopleJob {
    private static final String TIME = "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{6}";

    @Test
    void runPrintsTheExecutionInTheShapeOfTheApi() {
        Answer run = maskwright("run", job.file(), "--json").exits(0);

        PeopleJob.assertMaskedCopy(job.target());
        assertThat(run.at("/status")).isEqualTo("SUCCEEDED");
        assertThat(run.json().get("job_id").isIntegralNumber()).isTrue();
        assertThat(run.json().get("total_objects").asInt()).isEqualTo(2);
        assertThat(run.json().get("total_rows").asInt()).isEqualTo(PeopleJob.PEOPLE + PeopleJob.COUNTRIES);
        assertThat(List.of("/create_time", "/end_time", "/tasks/0/start_time", "/attempts/0/end_time"))
                .allSatisfy(time -> assertThat(run.at(time)).matches(TIME));
        assertThat(run.json().get("tasks").findValuesAsText("name"))
                .containsExactly("Unload", "Masking", "Load", "Post Load");
        assertThat(run.json().findValuesAsText("status")).containsOnly("SUCCEEDED");
        assertThat(run.json().at("/tasks/0/metadata/0").fieldNames())
                .toIterable()
                .containsExactly("source_key", "total_rows", "status", "unloaded_rows");
        assertThat(run.json().at("/tasks/1").findValuesAsText("masked_rows")).containsExactlyInAnyOrder("20000", "2");
        assertThat(run.json().at("/tasks/2").findValuesAsText("loaded_rows")).containsExactlyInAnyOrder("20000", "2");
        assertThat(run.json().at("/tasks/3/metadata/0/object_details").findValuesAsText("type"))
                .containsExactly("Triggers", "Indexes", "Constraints");
        assertThat(maskwright("--json", "executions", 1).exits(0).json()).isEqualTo(run.json());
    }

    @Test
    void runRefusesATargetWithRowsUnlessToldToReplaceThem() {
        Path other = folder.resolve("other é.db");
        assertThat(maskwright("run", job.file(), "--target", other).exits(0).out())
                .contains("20,002 rows in 2 tables");

        Answer refused =
                maskwright("run", job.file(), "--target", other, "--json").exits(3);
        assertThat(refused.at("/status")).isEqualTo("REFUSED");
        assertThat(refused.json().get("findings").findValuesAsText("severity")).contains("FAILED");
        assertThat(refused.err()).contains("Nothing was written", "--replace");

        maskwright("run", job.file(), "--target", other, "--replace", "--mode", "off")
                .exits(0);
        PeopleJob.assertMaskedCopy(other);
    }

    @Test
    void runMasksInPlaceOnlyWhenToldAndOnlyOnce() {
        job.writeInto(job.source());

        maskwright("run", job.file()).exits(3);
        maskwright("run", job.file(), "--in-place").exits(0);
        maskwright("run", job.file(), "--in-place").exits(3);

        PeopleJob.assertMaskedCopy(job.source());
    }

    @Test
    void modeContinueDoesNothingAfterASuccess() {
        maskwright("run", job.file()).exits(0);

        assertThat(maskwright("run", job.file(), "--mode", "continue", "--json")
                        .exits(0)
                        .at("/id"))
                .isEqualTo("1");
    }

    @Test
    void checkListsEveryFindingAndWritesNothing() {
        assertThat(maskwright("check", job.file()).exits(0).out()).contains("passed", "The job can run.");

        job.changeSource("ALTER TABLE person RENAME name TO Name2; ALTER TABLE person RENAME born TO Born2");
        assertThat(maskwright("check", job.file()).exits(3).out()).contains("failed", "Name2", "Born2");
        assertThat(maskwright("check", job.file(), "--json").exits(3).at("/status"))
                .isEqualTo("FAILED");
        assertThat(job.target()).doesNotExist();
    }

    @Test
    void aBrokenJobFileIsRefusedWithAllItsFaults() {
        job.write("\"colour\": 1", "\"flavour\": 2");

        assertThat(maskwright("run", job.file()).exits(3).err()).contains("colour", "flavour");
        assertThat(maskwright("check", job.file()).exits(3).out()).contains("colour", "flavour");
    }

    @Test
    void previewEscapesAndCutsValues() {
        job.changeSource(
                "UPDATE person SET name = 'A' || char(27) || '[2J' || char(10) || 'B', born = NULL WHERE id = 1");

        assertThat(maskwright("preview", job.file(), "--rows", 2).exits(0).out())
                .contains("A\\u001b[2J\\nB", "Realname2", "0…")
                .doesNotContain("\u001b", "Realname3", "country");
        JsonNode born =
                maskwright("preview", job.file(), "--json").exits(0).json().at("/tables/0/columns/2");
        assertThat(born.get("algorithm_name").asText()).isEqualTo("DateShift");
        assertThat(born.at("/cells/0/before").isNull()).isTrue();
        assertThat(maskwright("preview", job.file(), "--table", "country")
                        .exits(0)
                        .out())
                .contains("PT");
        assertThat(maskwright("preview", job.file(), "--table", "persn")
                        .exits(2)
                        .err())
                .contains("\"person\"");
    }

    @Test
    void aFailedRunSaysHowToRestartAndRestarts() {
        job.spoilLateRow();
        Answer failed = maskwright("run", job.file(), "--json").exits(1);

        assertThat(failed.at("/status")).isEqualTo("FAILED");
        assertThat(failed.at("/error")).contains("person", "born");
        assertThat(failed.json().at("/tasks/2/metadata").findValuesAsText("status"))
                .containsExactlyInAnyOrder("FAILED", "SUCCEEDED");
        assertThat(failed.err()).contains("maskwright restart 1");
        assertThat(List.of(
                        failed,
                        maskwright("logs", 1).exits(0),
                        maskwright("executions", 1).exits(0)))
                .allSatisfy(
                        answer -> assertThat(answer.printed()).contains("born").doesNotContain(PeopleJob.BAD_VALUE));

        job.mendLateRow();
        maskwright("restart", "--redo", "contry").exits(3);
        Answer restarted = maskwright("restart", "--redo", "country", "--json").exits(0);

        assertThat(restarted.json().get("attempts").findValuesAsText("status")).containsExactly("FAILED", "SUCCEEDED");
        PeopleJob.assertMaskedCopy(job.target());
        maskwright("restart", 1).exits(3);
    }

    @Test
    void cleanGivesUpAnUnfinishedExecution() {
        job.spoilLateRow();
        maskwright("run", job.file()).exits(1);

        assertThat(maskwright("clean", 1, "--json").exits(0).at("/restartable")).isEqualTo("false");

        assertThat(PeopleJob.count(job.target(), "person")).isZero();
        maskwright("restart").exits(2);
    }

    @Test
    void executionsAndLogsTellOfEarlierRuns() {
        assertThat(maskwright("executions", "--json").exits(0).json().get("items"))
                .isEmpty();
        maskwright("run", job.file()).exits(0);
        maskwright("run", job.file(), "--replace").exits(0);

        assertThat(maskwright("executions").exits(0).out().lines())
                .hasSize(3)
                .last()
                .asString()
                .contains("1", "SUCCEEDED", "people");
        assertThat(maskwright("executions", "--json").json().findValuesAsText("id"))
                .containsExactly("2", "1");
        assertThat(maskwright("logs", 2, "--json").exits(0).at("/items/0/time")).matches(TIME);
        assertThat(maskwright("cancel", 2).exits(2).err()).contains("not running");
    }

    @Test
    void demoShowsBeforeAndAfterAndCanBeRepeated() {
        Path demo = folder.resolve("my demo");

        assertThat(maskwright("demo", "--dir", demo).exits(0).out())
                .contains("BEFORE", "AFTER", "maskwright preview '" + demo);

        Answer again = maskwright("demo", "--dir", demo, "--json").exits(0);
        assertThat(again.at("/execution/status")).isEqualTo("SUCCEEDED");
        assertThat(again.at("/preview/tables/0/source_key")).isEqualTo("customers");

        assertThat(again.err()).contains("Verification passed");
        PeopleJob.change(
                demo.resolve(Demo.TARGET),
                "ATTACH '" + demo.resolve(Demo.SOURCE)
                        + "' AS real; UPDATE customers SET email = (SELECT email FROM real.customers WHERE id = 5) WHERE id = 5");
        assertThat(maskwright("verify").exits(1).out())
                .contains("Fault: customers.email: 1 row holds its source value");
    }

    @Test
    void verifiesAndReportsAnExecution() throws IOException {
        maskwright("verify").exits(2);
        maskwright("run", job.file()).exits(0);
        assertThat(maskwright("verify", "--json").exits(0).at("/status")).isEqualTo("PASSED");

        PeopleJob.change(job.target(), "UPDATE person SET remark = 'other' WHERE id = 7");
        Answer faulty = maskwright("verify", 1, "--json").exits(1);

        assertThat(List.of(faulty.at("/status"), faulty.at("/faults/0/table"), faulty.at("/faults/0/column")))
                .containsExactly("FAILED", "person", "remark");
        Path report = folder.resolve("report.html");
        maskwright("clean", 1).exits(0);
        maskwright("report", "--out", report).exits(0);
        assertThat(Files.readString(report)).contains("Verification failed", "person.remark", "Earlier verifications");
        maskwright("report", 2, "--out", report).exits(2);
        assertThat(maskwright("audit").exits(0).out()).contains("run", "clean");
    }

    @Test
    void anUnusableWorkspaceGetsOneClearMessage() throws IOException {
        Files.writeString(workspace, "a file, not a folder");

        Answer answer = maskwright("run", job.file(), "--json").exits(1);

        assertThat(answer.at("/error")).contains("MASKWRIGHT_HOME");
    }
}
