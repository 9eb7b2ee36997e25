package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.job.Job;
import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.store.Header;
import io.maskwright.core.store.StoreState;
import io.maskwright.core.store.TableState;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Executions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Whether a run continues an unfinished execution or starts a new one, and whether it may.
 *
 * @param token the execution's id in the store and on the mount
 * @param earlier the workspace's record of the execution that is continued
 */
record Continuation(String token, boolean continues, Optional<Execution> earlier) {
    private static final String CHECK = "Restartability";
    private static final String IN_PLACE = "In place";

    static Continuation decide(RunContext run, Executions executions, StoreState state, Findings findings) {
        Job job = run.job();
        Header header = state.header();
        Optional<Execution> unfinished = executions
                .latest(job)
                // A queued restart reads as running.
                .filter(execution ->
                        execution.restartable() || execution.status().active());
        unfinished
                .filter(execution -> !executions
                        .request(execution.id())
                        .job()
                        .restartability()
                        .samePlaceAs(job.restartability()))
                .ifPresent(execution -> findings.fail(
                        CHECK,
                        "Execution " + execution.id() + " is unfinished, and its restartability store is elsewhere."
                                + " Put the job's \"restartability\" back, or first "
                                + Advice.CLEAN.about(execution.id())));
        // The token becomes the name of a folder on the mount, and whoever holds the store can edit it.
        if (header != null && !header.token().matches("[\\w-]{1,100}")) {
            throw new Refusal(CHECK, "The restartability store is damaged. Drop its table, and run the job again.");
        }
        boolean own = header == null || header.jobName().equals(job.name());
        if (state.startedInPlace()
                && (!own
                        || !job.inPlace()
                        || run.startsOver()
                        || !run.options().redo().isEmpty())) {
            findings.fail(
                    IN_PLACE,
                    "The job \"" + requireNonNull(header).jobName()
                            + "\" has begun to mask this database in place, and starting over"
                            + " or redoing a table would mask rows twice. " + Advice.CONTINUE);
        }
        if (run.startsOver() || !own || (header == null && unfinished.isEmpty())) {
            return new Continuation(UUID.randomUUID().toString().replace("-", ""), false, Optional.empty());
        }
        if (header == null) {
            return new Continuation(executions.token(unfinished.orElseThrow().id()), true, unfinished);
        }
        if (!header.keyFingerprint().equals(run.key().fingerprint())) {
            refuseKey(findings);
        }
        return new Continuation(header.token(), true, executions.byToken(header.token()));
    }

    static void refuseKey(Findings findings) {
        findings.fail(
                "Masking key",
                "The unfinished execution was started with a different masking key, and two keys must not be mixed."
                        + " " + Advice.START_OVER + ".");
    }

    /** The checks of the plan against what the store says. */
    void check(RunContext run, Plan plan, StoreState state, Findings findings) {
        Set<TableName> targets = Set.copyOf(plan.targets());
        Header header = state.header();
        if (header != null
                && !header.jobName().equals(run.job().name())
                && !(run.job().replaceTarget()
                        && targets.containsAll(state.tables().keySet()))) {
            String held = "The target holds an unfinished execution of another job, \"" + header.jobName()
                    + "\". Restart or clean that one first";
            if (targets.containsAll(state.tables().keySet())) {
                findings.fail(CHECK, held + ", or " + Advice.TAKE_OVER + ".", Advice.TAKE_OVER);
            } else {
                findings.fail(CHECK, held + ".");
            }
        }
        for (String name : run.options().redo()) {
            if (plan.tables().stream()
                    .noneMatch(table ->
                            table.source().answersTo(name) || table.target().answersTo(name))) {
                findings.fail(
                        CHECK,
                        "--redo names " + name + ", which the job does not copy."
                                + NearMatch.hint(
                                        name,
                                        targets.stream().map(TableName::name).toList()));
            }
        }
        if (plan.inPlace()) {
            checkInPlace(run, plan, state, findings);
        }
    }

    private static void checkInPlace(RunContext run, Plan plan, StoreState state, Findings findings) {
        List<TableName> masked = plan.targets().stream()
                .filter(table ->
                        state.maskedInPlace().contains(table) && !state.tables().containsKey(table))
                .toList();
        if (!masked.isEmpty()) {
            findings.fail(
                    IN_PLACE,
                    "These tables are already masked in place, and a second run would mask them twice: "
                            + Findings.names(masked) + ". Restore a fresh copy of the database to mask it again.");
        }
        Map<TableName, String> recipes = plan.tables().stream().collect(toMap(TablePlan::target, run::recipe));
        List<TableName> changed = state.tables().values().stream()
                .filter(table -> state.startedInPlace() && !table.recipe().equals(recipes.get(table.table())))
                .map(TableState::table)
                .toList();
        if (!changed.isEmpty() && !findings.failed("Masking key")) {
            findings.fail(
                    IN_PLACE,
                    "The masks or columns of " + Findings.names(changed) + " have changed since masking in place began."
                            + " Put them back as they were, and restart.");
        }
        if (state.header() != null && !state.header().inPlace()) {
            findings.fail(IN_PLACE, "The database is the target of an unfinished copy. Restart or clean that first.");
        }
    }
}
