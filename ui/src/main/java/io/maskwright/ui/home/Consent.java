package io.maskwright.ui.home;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Finding;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a run may destroy only once the user has typed the target's name. */
enum Consent {
    REPLACE("question.replace", Set.of("Target rows")),
    IN_PLACE("question.inPlace", Set.of("Same database", "Target rows"));

    private final String question;
    private final Set<String> checksLifted;

    Consent(String question, Set<String> checksLifted) {
        this.question = question;
        this.checksLifted = checksLifted;
    }

    /** What the job file itself allows. A file is no proof that this user means it. */
    static Optional<Consent> savedIn(Job job) {
        return job.inPlace() || job.replaceTarget()
                ? Optional.of(job.inPlace() ? IN_PLACE : REPLACE)
                : Optional.empty();
    }

    /** The consent that would lift a refusal, if that is all that the job lacks. */
    static Optional<Consent> lifting(List<Finding> refused, Job job) {
        Consent wanted = job.connector()
                                .source()
                                .safeUrl()
                                .equals(job.connector().target().safeUrl())
                        && refused.stream().anyMatch(finding -> !REPLACE.checksLifted.contains(finding.check()))
                ? IN_PLACE
                : REPLACE;
        boolean lifts = !refused.isEmpty()
                && savedIn(job).isEmpty()
                && refused.stream().allMatch(finding -> wanted.checksLifted.contains(finding.check()));
        return lifts ? Optional.of(wanted) : Optional.empty();
    }

    String question() {
        return question;
    }

    RunOptions options() {
        return new RunOptions(null, this == REPLACE, this == IN_PLACE, RunOptions.Mode.AUTO, List.of());
    }
}
