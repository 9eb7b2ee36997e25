package io.maskwright.ui.execution;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.workspace.Request;
import io.maskwright.ui.kit.Questions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** What a run may destroy only once the user has typed the target's name. */
public enum Consent {
    REPLACE,
    /** Also drops and creates the target tables whose columns differ from the source's. */
    RECREATE,
    IN_PLACE;

    /** What the job file itself allows. A file is no proof that this user means it. */
    public static Optional<Consent> savedIn(Job job) {
        return job.inPlace() || (job.replaceTarget() && job.connector().givenTarget() != null)
                ? Optional.of(job.inPlace() ? IN_PLACE : REPLACE)
                : Optional.empty();
    }

    /** The consent that would lift a refusal, or a part of it. */
    public static Optional<Consent> lacking(List<Finding> findings, Job job) {
        List<Finding> failed = findings.stream().filter(Finding::failed).toList();
        if (failed.stream().map(Finding::check).anyMatch(Finding.SAME_DATABASE::equals)) {
            Endpoint source = job.connector().source();
            boolean possible = !job.inPlace()
                    && !source.production()
                    && source.safeUrl().equals(job.connector().target().safeUrl());
            return possible ? Optional.of(IN_PLACE) : Optional.empty();
        }
        if (advises(failed, Advice.REBUILD_TABLE)) {
            return Optional.of(RECREATE);
        }
        return advises(failed, Advice.REPLACE) || advises(failed, Advice.TAKE_OVER)
                ? Optional.of(REPLACE)
                : Optional.empty();
    }

    public RunOptions addedTo(RunOptions options) {
        return new RunOptions(
                options.target(),
                options.replace() || this != IN_PLACE,
                options.inPlace() || this == IN_PLACE,
                options.mode(),
                options.redo(),
                options.recreate() || this == RECREATE);
    }

    /** The name that must be typed. */
    public static String nameToType(Job job) {
        return TargetName.of(job.with(IN_PLACE.addedTo(RunOptions.DEFAULT))
                .connector()
                .target()
                .safeUrl());
    }

    void ask(Questions questions, Request request, Consumer<Request> onGiven) {
        RunOptions options = addedTo(request.options());
        Job job = request.job().with(options);
        questions.confirmByTyping(
                "execution.consent." + name().toLowerCase(Locale.ROOT),
                nameToType(job),
                TargetName.place(job.connector().target().safeUrl()),
                () -> onGiven.accept(new Request(request.job(), request.jobFile(), options)));
    }

    private static boolean advises(List<Finding> findings, Advice remedy) {
        return findings.stream().anyMatch(finding -> finding.remedy() == remedy);
    }
}
