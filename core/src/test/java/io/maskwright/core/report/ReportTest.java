package io.maskwright.core.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.secrets.MaskingKeys;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.AuditLog;
import io.maskwright.core.workspace.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportTest extends DatabaseTest {
    private static final String ODD = "<script>alert(1)</script>";

    @Test
    void saysWhoDidWhatAndOutlivesCleaning() {
        Maskwright maskwright = workbench.services();
        Path file = workbench
                .job(
                        sqlite().load(
                                        "CREATE TABLE t (id int PRIMARY KEY, email text, born text, city text); INSERT INTO t VALUES (1, 'zorblat@mail.test', 'never', 'Oslo')"),
                        sqlite())
                .mask("t.email=Email")
                .entry("""
                        source: {table_name: 't'}, kept: [{field_name: 'city', reason: 'needed for tax tests'}],
                        masking_inventory: [{field_name: 'born', algorithm_name: 'DateShift', parameters: {days: 30}, on_non_conformant: 'null'}]""")
                .set("verify: true")
                .file();
        Job job = maskwright.inventories().approve(JobFile.read(file), "Ada");
        maskwright.preview(job, "t", 2);
        long id = workbench
                .execute(maskwright
                        .run(new Request(job, null, RunOptions.DEFAULT))
                        .by("Grace"))
                .id();
        maskwright.clean(id, message -> {});

        assertThat(text(maskwright.report(id)))
                .contains(
                        "Verified ",
                        "Approved by Ada, ",
                        "Run by Grace",
                        "Inventory fingerprint " + job.approval().fingerprint(),
                        "Key fingerprint " + MaskingKey.parse(Workbench.KEY).fingerprint(),
                        "email Masked Email Chosen by a person. 1 of 1 changed",
                        "DateShift (days 30, on_non_conformant null)",
                        "1 did not conform",
                        "city Kept Kept by a person: needed for tax tests",
                        "id Kept The job does not list it.",
                        "Compared by id",
                        "Ada Approval",
                        "Preview Up to 2 rows of t",
                        "Clean Working data removed");
        assertThat(maskwright.executions().request(id).job()).isEqualTo(job);
    }

    @Test
    void keepsNamesAsTextAndHoldsNoSourceValue() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE "%1$s" (code text PRIMARY KEY, "<b>" text, kind text, born text);
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
                  INSERT INTO "%1$s" SELECT 'Vexholm' || i, 'zorblat@mail.test', 'Drumquist', iif(i = 3000, 'never', '1980-01-01') FROM n""".formatted(ODD));
        TestJob job = workbench
                .job(source, sqlite())
                .entry("""
                        source: {table_name: '%s'}, kept: [{field_name: 'kind', reason: '"><img src=x> as zorblat@mail.test asked\\u202e'}],
                        masking_inventory: [{field_name: 'born', algorithm_name: 'DateShift'},
                          {field_name: '<b>', algorithm_name: 'Constant', parameters: {value: 'Drumquist'}}]""".formatted(ODD))
                .set("name: '</title>&', verify: true, subset: [{table_name: '%s', where: \"kind = 'Drumquist'\"}],"
                                .formatted(ODD)
                        + "after_sql: [\"SELECT 'Drumquist'\"]");
        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("Vexholm3000");
        String unfinished = workbench.services().report(1);
        source.load("UPDATE \"" + ODD + "\" SET born = NULL WHERE born = 'never'");
        workbench.succeed(job);

        assertThat(text(unfinished)).contains("Not finished", "born, one row: the value");
        for (String html : List.of(unfinished, workbench.services().report(1))) {
            assertFreeOf(
                    html,
                    "Vexholm",
                    "zorblat",
                    "Drumquist",
                    "<script",
                    "<img",
                    "<b>",
                    "\u202e",
                    "src=",
                    "href=",
                    "url(");
            assertThat(html)
                    .contains("&lt;script&gt;", "&lt;/title&gt;&amp;", "[hidden]")
                    .containsOnlyOnce("</title>");
        }
    }

    @Test
    void replacesOnlyAnEarlierReport() throws IOException {
        SqliteDatabaseUnderTest source = sqlite().load("CREATE TABLE t (id int)");
        workbench.succeed(workbench.job(source, sqlite()));
        Path file = folder.resolve("report.html");

        workbench.services().writeReport(null, file);
        workbench.services().writeReport(null, file);

        assertThat(text(Files.readString(file))).contains("Not verified", "Approved by Nobody");
        assertThatThrownBy(() -> workbench.services().writeReport(null, source.file()))
                .isInstanceOf(Refusal.class);
        assertThat(source.counts()).hasSize(1);
    }

    @Test
    void aKeyExportIsOnRecord() {
        MaskingKeys keys = workbench.services().library().keys();
        String fingerprint = keys.defaultKey().fingerprint();

        keys.export(fingerprint, folder.resolve("key.json"), "a long enough passphrase");

        assertThat(workbench.services().workspace().audit().events(1, "any job", fingerprint))
                .singleElement()
                .matches(event -> event.action() == AuditLog.Action.KEY_EXPORT
                        && event.detail().endsWith("key.json"));
    }

    private static String text(String html) {
        return html.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
    }
}
