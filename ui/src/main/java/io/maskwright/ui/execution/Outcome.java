package io.maskwright.ui.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.workspace.Execution;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Wording;
import io.maskwright.ui.progress.Explanation;
import java.util.List;

/**
 * How a run ended, worded for the screen.
 *
 * @param findings the pre-checks, if they refused the job
 */
record Outcome(Phase phase, Notice notice, List<Finding> findings) {
    static Outcome of(Execution execution) {
        Phase phase = Phase.of(execution.status());
        String text = phase == Phase.SUCCEEDED
                ? Texts.get("execution.outcome.copy", TargetName.place(execution.target()))
                : Wording.of(Explanation.of(execution));
        String details = Texts.get(
                "execution.outcome.details",
                execution.id(),
                execution.jobName(),
                execution.target(),
                execution.status(),
                execution.attempts().size(),
                text);
        if (phase == Phase.SUCCEEDED) {
            return of(phase, text, "", List.of());
        }
        String advice = execution.restartable()
                ? Texts.of("execution.outcome.restart", phase)
                : Texts.get("execution.outcome.retired");
        // A cancelled run has no cause to lead with, only a list of tables that may be long.
        return of(phase, phase == Phase.CANCELLED ? advice + "\n" + text : text + "\n" + advice, details, List.of());
    }

    /** A run that succeeded is only as good as its latest verification. */
    Notice notice(Verification latest) {
        if (phase != Phase.SUCCEEDED) {
            return notice;
        }
        String title = latest.faults().isEmpty() ? notice.title() : Texts.get("execution.outcome.faulty");
        String warnings = latest.warnings().isEmpty()
                ? ""
                : " "
                        + Texts.get(
                                "execution.outcome.warnings", latest.warnings().size());
        return new Notice(
                VerificationViewModel.tone(latest),
                title,
                notice.text() + " " + Texts.of("execution.outcome.verified", latest.outcome()) + warnings,
                String.join("\n", latest.lines()));
    }

    static Outcome of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            String text = refusal.findings().stream()
                    .filter(Finding::failed)
                    .map(finding ->
                            Texts.get("execution.outcome.finding", finding.check(), Wording.of(finding.message())))
                    .collect(joining("\n"));
            return of(Phase.REFUSED, text, text, refusal.findings());
        }
        if (failure instanceof Cancellation.Cancelled) {
            return of(Phase.CANCELLED, Texts.get("execution.outcome.untouched"), "", List.of());
        }
        return of(Phase.FAILED, Wording.of(failure), Failures.describe(failure), List.of());
    }

    private static Outcome of(Phase phase, String text, String details, List<Finding> findings) {
        return new Outcome(
                phase, new Notice(phase.tone(), Texts.of("execution.outcome", phase), text, details), findings);
    }
}
