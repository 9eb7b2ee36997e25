package io.maskwright.ui.editor;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.Counts;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.library.Inspections;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.ui.execution.Consent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What the pre-checks say of a job, and what a run of it would destroy.
 *
 * @param findings as they stand once the consent is given: failures first
 */
record Review(
        List<Finding> findings, Optional<Consent> consent, List<Inspections.ReplacedTable> replaced, Counts counts) {
    static Review of(Maskwright maskwright, Job job) {
        Optional<Consent> consent = Consent.savedIn(job);
        List<Finding> findings = maskwright.check(job, RunOptions.DEFAULT);
        Optional<Consent> lacking = Consent.lacking(findings, job);
        if (lacking.isPresent()) {
            consent = lacking;
            findings = maskwright.check(job, lacking.get().addedTo(RunOptions.DEFAULT));
        }
        boolean reachable = findings.stream()
                .noneMatch(finding -> finding.failed() && Step.fixing(finding).equals(Optional.of(Step.CONNECTORS)));
        return new Review(
                findings.stream()
                        .sorted(Comparator.comparing(Finding::severity).reversed())
                        .toList(),
                consent,
                consent.isPresent() && reachable
                        ? maskwright
                                .library()
                                .inspections()
                                .replaced(job.with(consent.get().addedTo(RunOptions.DEFAULT)), new Cancellation())
                        : List.of(),
                Inventory.of(job).counts());
    }

    static Review of(Throwable failure) {
        List<Finding> findings = failure instanceof Refusal refusal
                ? refusal.findings()
                : List.of(Finding.failure("Connections", Failures.describe(failure)));
        return new Review(findings, Optional.empty(), List.of(), new Counts(0, 0, 0, 0, 0));
    }

    long count(Finding.Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    boolean passed() {
        return count(Finding.Severity.FAILED) == 0;
    }

    boolean lacksApproval() {
        return findings.stream().anyMatch(finding -> finding.remedy() == Advice.APPROVE);
    }

    RunOptions options() {
        return consent.map(given -> given.addedTo(RunOptions.DEFAULT)).orElse(RunOptions.DEFAULT);
    }
}
