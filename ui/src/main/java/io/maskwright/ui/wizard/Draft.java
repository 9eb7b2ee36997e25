package io.maskwright.ui.wizard;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.TableEntry;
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
 * @param unticked the JSON of a job that lists only the tables which she has taken out; null if there are none
 * @param mount empty for none
 * @param engines the names of those chosen; null in a draft from before they could be
 * @param source what its form holds; null if she has not seen it
 */
record Draft(
        Step step,
        Step reached,
        String job,
        @Nullable String unticked,
        String mount,
        @Nullable List<String> engines,
        boolean needsDiscovery,
        @Nullable ConnectorDraft source,
        @Nullable ConnectorDraft target) {
    private static final String UNNAMED = "(unnamed)";

    static final Draft FRESH = new Draft(Step.ENGINES, Step.ENGINES, "", null, "", null, false, null, null);

    /** Takes what it needs at once, and leaves the slow part, the JSON, to whichever thread gets the draft. */
    static Supplier<Draft> of(Step step, Step reached, EditedJob edited) {
        Job job = edited.get();
        List<TableEntry> unticked = edited.unticked().get();
        boolean needsDiscovery = edited.needsDiscovery().get();
        ConnectorDraft source = edited.typedSource().get();
        ConnectorDraft target = edited.typedTarget().get();
        return () -> new Draft(
                step,
                reached,
                EditedJob.hasDatabases(job) ? json(job) : "",
                unticked.isEmpty() ? null : json(job.withDataInfo(unticked)),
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
                : parse(job, maskwright);
        EditedJob edited = new EditedJob(restored.name().equals(UNNAMED) ? restored.withName("") : restored, true);
        edited.needsDiscovery().set(needsDiscovery);
        edited.unticked()
                .set(unticked == null ? List.of() : parse(unticked, maskwright).dataInfo());
        edited.typedSource().set(source);
        edited.typedTarget().set(target);
        return edited;
    }

    private List<JobEngine> chosen(Engines registered) {
        return registered.inJob(registered.list().stream()
                .filter(engine -> engines != null && engines.contains(engine.name()))
                .toList());
    }

    private static String json(Job job) {
        return JobFile.toJson(job.name().isEmpty() ? job.withName(UNNAMED) : job);
    }

    private static Job parse(String json, Maskwright maskwright) {
        return JobFile.parse(json, maskwright.workspace().folder(), UNNAMED);
    }
}
