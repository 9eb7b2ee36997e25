package io.maskwright.core.execution;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.plan.Suspects;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.store.Sealer;
import io.maskwright.core.workspace.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What every part of one run shares.
 *
 * @param job with the run's options applied
 */
record RunContext(
        Job job,
        RunOptions options,
        MaskingKey key,
        Sealer sealer,
        Suspects suspects,
        Cancellation cancellation,
        ProgressBoard board,
        Consumer<String> messages) {
    static RunContext of(Job job, RunOptions options, MaskingKey key, Path workspace, Consumer<String> messages) {
        return of(job, options, new Suspects(workspace, key, false), messages);
    }

    /** A job that is in no file has had no time to fall behind its source. */
    static RunContext of(Request request, MaskingKey key, Path workspace, Consumer<String> messages) {
        return of(request.job(), request.options(), new Suspects(workspace, key, request.jobFile() == null), messages);
    }

    private static RunContext of(Job job, RunOptions options, Suspects suspects, Consumer<String> messages) {
        return new RunContext(
                job.with(options),
                options,
                suspects.key(),
                new Sealer(suspects.key()),
                suspects,
                new Cancellation(),
                new ProgressBoard(),
                messages);
    }

    void say(String message) {
        messages.accept(message);
    }

    boolean recordsUnits() {
        return options.mode() != RunOptions.Mode.OFF && job.restartability().enabled();
    }

    boolean startsOver() {
        return options.mode() == RunOptions.Mode.CLEAN || !recordsUnits();
    }

    String recipe(TablePlan table) {
        return sealer.fingerprint(
                Stream.concat(table.recipe().stream(), job.subset().stream().map(SubsetStart::recipe))
                        .toList());
    }

    /** The same for a job that would stage the same units. */
    String jobFingerprint() {
        return sealer.fingerprint(List.of(JobFile.toJson(
                job.withEngines(List.of()).with(new RunOptions(null, true, false, RunOptions.Mode.AUTO, List.of())))));
    }
}
