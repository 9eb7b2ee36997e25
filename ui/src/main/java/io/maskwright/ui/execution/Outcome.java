package io.maskwright.ui.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.problem.Failures;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.workspace.Execution;
import io.maskwright.ui.kit.Notice;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import io.maskwright.ui.progress.Explanation;
import java.util.List;

/**
 * How a run ended, worded for the screen.
 *
 * @param refused the checks that failed, if the job was refused
 */
public record Outcome(Phase phase, Notice notice, List<Finding> refused) {
    static Outcome of(Execution execution) {
        Phase phase = switch (execution.status()) {
            case SUCCEEDED -> Phase.SUCCEEDED;
            case CANCELLED -> Phase.CANCELLED;
            default -> Phase.FAILED;
        };
        String text = phase == Phase.SUCCEEDED
                ? Texts.get("outcome.copy", TargetName.place(execution.target()))
                : Explanation.of(execution);
        String details = Texts.get(
                "outcome.details",
                execution.id(),
                execution.jobName(),
                execution.target(),
                execution.status(),
                execution.attempts().size(),
                text);
        return of(
                phase,
                execution.restartable() ? text + "\n" + Texts.of("outcome.restart", phase) : text,
                details,
                List.of());
    }

    static Outcome of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            List<Finding> failed =
                    refusal.findings().stream().filter(Finding::failed).toList();
            String text = failed.stream()
                    .map(finding -> Texts.get("outcome.finding", finding.check(), finding.message()))
                    .collect(joining("\n"));
            return of(Phase.REFUSED, text, text, failed);
        }
        if (failure instanceof Cancellation.Cancelled) {
            return of(Phase.CANCELLED, Texts.get("outcome.untouched"), Failures.describe(failure), List.of());
        }
        return of(Phase.FAILED, Failures.describe(failure), Failures.describe(failure), List.of());
    }

    private static Outcome of(Phase phase, String text, String details, List<Finding> refused) {
        Tone tone = switch (phase) {
            case SUCCEEDED -> Tone.SUCCESS;
            case CANCELLED -> Tone.WARNING;
            default -> Tone.DANGER;
        };
        return new Outcome(phase, new Notice(tone, Texts.of("outcome", phase), text, details), refused);
    }
}
