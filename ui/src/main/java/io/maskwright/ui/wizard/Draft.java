package io.maskwright.ui.wizard;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.library.ConnectorDraft;
import io.maskwright.core.library.Engines;
import io.maskwright.ui.editor.EditedJob;
import io.maskwright.ui.editor.Step;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The wizard as she left it.
 *
 * @param job the job's JSON; empty until it has its databases
 * @param mount empty for none
 * @param engines the names of those chosen; null in a draft from before they could be
 * @param source what its form holds; null if she has not seen it
 */
record Draft(
        Step step,
        Step reached,
        String job,
        String mount,
        @Nullable List<String> engines,
        boolean needsDiscovery,
        @Nullable ConnectorDraft source,
        @Nullable ConnectorDraft target) {
    private static final String UNNAMED = "(unnamed)";

    static final Draft FRESH = new Draft(Step.ENGINES, Step.ENGINES, "", "", null, false, null, null);

    /** Takes what it needs at once, and leaves the slow part, the JSON, to whichever thread gets the draft. */
    static Supplier<Draft> of(Step step, Step reached, EditedJob edited) {
        Job job = edited.get();
        boolean needsDiscovery = edited.needsDiscovery().get();
        ConnectorDraft source = edited.typedSource().get();
        ConnectorDraft target = edited.typedTarget().get();
        return () -> new Draft(
                step,
                reached,
                EditedJob.hasDatabases(job) ? JobFile.toJson(job.name().isEmpty() ? job.withName(UNNAMED) : job) : "",
                job.mount() == null ? "" : job.mount().path(),
                job.engines().stream()
                        .map(JobEngine::name)
                        .filter(Objects::nonNull)
                        .toList(),
                needsDiscovery,
                source,
                target);
    }

    /** Reads the workspace. */
    EditedJob restore(Maskwright maskwright) {
        Job restored = job.isEmpty()
                ? EditedJob.blank(maskwright.library().keys().keyFor(null).fingerprint())
                        .withMount(mount.isEmpty() ? null : new Job.Mount(mount))
                        .withEngines(chosen(maskwright.library().engines()))
                : JobFile.parse(job, maskwright.workspace().folder(), UNNAMED);
        EditedJob edited = new EditedJob(restored.name().equals(UNNAMED) ? restored.withName("") : restored, true);
        edited.needsDiscovery().set(needsDiscovery);
        edited.typedSource().set(source);
        edited.typedTarget().set(target);
        return edited;
    }

    private List<JobEngine> chosen(Engines registered) {
        return registered.inJob(registered.list().stream()
                .filter(engine -> engines != null && engines.contains(engine.name()))
                .toList());
    }
}
