package io.maskwright.ui.home;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Finding;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a run may destroy only once the user has typed the target's name. */
enum Consent {
    REPLACE("question.replace"),
    IN_PLACE("question.inPlace");

    private final String question;

    Consent(String question) {
        this.question = question;
    }

    /** What the job file itself allows. A file is no proof that this user means it. */
    static Optional<Consent> savedIn(Job job) {
        return job.inPlace() || (job.replaceTarget() && job.connector().givenTarget() != null)
                ? Optional.of(job.inPlace() ? IN_PLACE : REPLACE)
                : Optional.empty();
    }

    /** Whether this consent is all that a refused job lacks. */
    boolean lifts(List<Finding> refused, Job job) {
        Set<String> checks = refused.stream().map(Finding::check).collect(Collectors.toSet());
        return switch (this) {
            case REPLACE -> checks.equals(Set.of(Finding.TARGET_ROWS));
            case IN_PLACE ->
                checks.contains(Finding.SAME_DATABASE)
                        && Set.of(Finding.SAME_DATABASE, Finding.TARGET_ROWS).containsAll(checks)
                        && !job.inPlace()
                        && !job.connector().source().production()
                        && job.connector()
                                .source()
                                .safeUrl()
                                .equals(job.connector().target().safeUrl());
        };
    }

    String question() {
        return question;
    }

    RunOptions options() {
        return new RunOptions(null, this == REPLACE, this == IN_PLACE, RunOptions.Mode.AUTO, List.of());
    }
}
