package io.maskwright.core.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.testing.Cable;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a run checks and verifies by itself. */
class VerifiedRunTest extends VerifyingTest {

    @Test
    void aRunVerifiesUnderItsOwnSnapshotWhileTheSourceChanges() {
        DatabaseUnderTest source = postgres().load(SHOP);
        TestJob job = workbench
                .job(source, postgres())
                .mask(MASKS)
                .set("verify: true, source_configs: {max_rows_per_second: 1500}");

        Execution execution = workbench.interrupt(
                job, RunOptions.DEFAULT, Workbench.loaded(1), run -> change(source, "UPDATE customer SET tier = 7"));

        Verification own = workbench.services().verification(execution.id()).orElseThrow();
        assertThat(own.outcome()).isEqualTo(Verification.Outcome.PASSED);
        assertThat(own.underRunSnapshot()).isTrue();
        assertThat(own.tables())
                .filteredOn(table -> table.table().equals("public.visit"))
                .singleElement()
                .isEqualTo(new Verification.TableResult(
                        "public.visit", 303, List.of(), null, List.of(new Verification.Masked("email", 300, 300))));
    }

    @Test
    void aLeakFailsAStagedRunAndTheCorrectedJobGoesOn() throws IOException {
        DatabaseUnderTest source =
                sqlite().load(SHOP + "UPDATE customer SET note = 'copy to vexholm2@mail.test' WHERE id = 299");
        TestJob job = workbench
                .job(source, sqlite())
                .mask(MASKS)
                .set("verify: true, mount: {path: '" + Files.createTempDirectory(folder, "mount") + "'}");

        assertThat(workbench.fail(job, RunOptions.DEFAULT))
                .contains(
                        "customer.note: it holds 1 source value of the masked column account.login",
                        "must not be used");
        assertFaults(fault(Observation.Kind.LEAK, "customer.note", 1));

        Execution mended = workbench.succeed(job.mask("customer.note=Text"));

        assertThat(mended.attempts()).hasSize(2);
        assertThat(workbench.said()).contains("Redoing customer", "Verification passed");
        assertPasses();
        assertFreeOf(workbench.traces(), SECRETS);
    }

    @Test
    void aRestartDoesNotPassAFaultOffAsNotComparable() {
        DatabaseUnderTest source =
                sqlite().load(SHOP + "UPDATE customer SET note = 'vexholm2@mail.test' WHERE id = 299");
        DatabaseUnderTest target = sqlite();
        workbench.fail(workbench.job(source, target).mask(MASKS).set("verify: true"), RunOptions.DEFAULT);
        change(source, "UPDATE customer SET note = NULL", "DELETE FROM account WHERE level = 2");

        long id = workbench.restart().id();

        assertThat(workbench.services().verification(id).orElseThrow().outcome())
                .isEqualTo(Verification.Outcome.PASSED);
        assertFreeOf(target.contents(), SECRETS);
    }

    @Test
    void everyRunCountsTheRowsOfItsTarget() throws IOException {
        DatabaseUnderTest target = postgres();
        try (Cable cable = new Cable(target, 0, request -> {
            if (counts(request, "account")) {
                change(target, "INSERT INTO account VALUES ('intruder', 0)");
            }
        })) {
            TestJob job =
                    workbench.job(postgres().load(SHOP).url(), cable.to(target)).mask(MASKS);

            assertThat(workbench.fail(job, RunOptions.DEFAULT))
                    .contains("public.account holds 21 rows, and the run loaded 20");
            assertThatThrownBy(this::verify).isInstanceOf(Refusal.class).hasMessageContaining("no finished target");
        }
    }

    @Test
    void aLargeTableIsNotCountedAgain() throws IOException {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE small AS SELECT generate_series(1, 50000) AS id;
                CREATE TABLE large AS SELECT generate_series(1, 50001) AS id""");
        DatabaseUnderTest target = postgres();
        List<String> requests = new CopyOnWriteArrayList<>();
        try (Cable cable = new Cable(target, 0, requests::add)) {
            workbench.succeed(workbench.job(source.url(), cable.to(target)));
        }

        assertThat(Stream.of("small", "large")
                        .filter(table -> requests.stream().anyMatch(request -> counts(request, table))))
                .containsExactly("small");
        assertThat(target.counts()).isEqualTo(source.counts());
    }

    private static boolean counts(String request, String table) {
        return request.contains("count(*) FROM ONLY \"public\".\"" + table + '"');
    }

    @Test
    void everyRunNamesAMaskThatChangedNothing() {
        workbench.succeed(
                workbench
                        .job(
                                sqlite().load(
                                                "CREATE TABLE t (doc text, blank text); INSERT INTO t VALUES ('{\"mail\": 1}', '')"),
                                sqlite())
                        .mask("t.blank=Email")
                        .entry(
                                "source: {table_name: 't'}, masking_inventory: [{field_name: 'doc', algorithm_name: 'Json', parameters: {paths: {'$.email': 'Email'}, others: 'keep'}}]"));

        assertThat(workbench.said())
                .contains("Warning: t.doc: Json changed none of its values")
                .doesNotContain("t.blank");
        assertThat(workbench.services().report(1)).contains("None changed");
    }

    @Test
    void discoveryWarnsOfAKeptColumnUnlessItHasAReason() {
        DatabaseUnderTest source = sqlite().load(SHOP);
        workbench.succeed(workbench
                .job(source, sqlite())
                .entry("source: {table_name: 'visit'}, kept: [{field_name: 'email', reason: 'test addresses'}]"));

        assertThat(brief(assertFaults().warnings()))
                .contains(fault(Observation.Kind.LOOKS_SENSITIVE, "customer.email", 0))
                .doesNotContain(fault(Observation.Kind.LOOKS_SENSITIVE, "visit.email", 0));
    }

    @Test
    void anotherKeyIsRefused() {
        workbench.succeed(workbench.job(sqlite().load(SHOP), sqlite()).mask(MASKS));

        try (Maskwright other = Maskwright.open(Map.of(
                "MASKWRIGHT_HOME",
                workbench.services().workspace().folder().toString(),
                "MASKWRIGHT_KEY",
                "7".repeat(64)))) {
            assertThatThrownBy(() -> other.verify(null))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("Import that key");
            assertThat(other.report(1)).contains(MaskingKey.parse(Workbench.KEY).fingerprint());
        }
    }
}
