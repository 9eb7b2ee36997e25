package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.store.UnitResult;
import io.maskwright.core.verification.Evidence;
import io.maskwright.core.verification.Observation;
import io.maskwright.core.verification.Proofs;
import io.maskwright.core.verification.Receipt;
import io.maskwright.core.verification.Subject;
import io.maskwright.core.verification.Verification;
import io.maskwright.core.verification.Verifier;
import io.maskwright.core.workspace.ActiveExecution;
import io.maskwright.core.workspace.Progress;
import io.maskwright.core.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The end of an attempt that has finished its target: it leaves a receipt, and verifies if the job asks for that. */
record Conclusion(RunContext run, Databases databases, Workspace workspace, String by) {
    private static final int MOST_LINES = 20;

    /**
     * A fault fails the attempt while its store is still there, so a corrected job continues from it.
     *
     * @param source the supply from which the attempt has copied, if it did
     */
    void conclude(ActiveExecution active, Receipt.Draft draft, Load load, @Nullable SourceSupply source) {
        Plan plan = draft.plan();
        Proofs proofs = new Proofs(workspace.archive());
        Evidence evidence = evidence(plan, load);
        Verification verification = null;
        // In place, nothing but the run's own look at the target is left to compare with later.
        if (run.job().verify() || plan.inPlace()) {
            Verifier verifier = new Verifier(
                    new Subject(
                            active.id(),
                            by,
                            run.job(),
                            evidence,
                            run.key(),
                            workspace.folder(),
                            Map.of(),
                            run.cancellation()),
                    new RunSides(run, plan, databases, source));
            verification = run.job().verify() ? verifier.verify() : null;
            evidence = verification == null || verification.faults().isEmpty()
                    ? evidence.with(verifier.baseline())
                    : evidence;
        }
        proofs.add(active.id(), Receipt.of(active.view(Progress.NONE).attempts().size(), draft, evidence, run.key()));
        if (verification != null) {
            proofs.add(verification);
            report(verification);
        }
    }

    /**
     * The tables in which the execution's last verification found faults. Kept as they are, they would pass as not
     * comparable once the source has changed.
     */
    List<String> faultyTables(long executionId) {
        List<Verification> earlier = new Proofs(workspace.archive()).all(executionId);
        List<String> tables = earlier.stream()
                .skip(Math.max(0, earlier.size() - 1))
                .flatMap(last -> last.faults().stream())
                .map(Observation::table)
                .distinct()
                .toList();
        if (!tables.isEmpty() && !run.job().inPlace()) {
            run.say("The last verification asks for these tables again: " + Findings.names(tables) + ".");
        }
        return tables;
    }

    /** Whether the source's snapshot is worth keeping after its last unit has been read. */
    boolean needsSource() {
        return run.job().verify();
    }

    private void report(Verification verification) {
        verification.notComparable().forEach(run::say);
        lines(verification.warnings()).forEach(line -> run.say("Warning: " + line));
        if (!verification.faults().isEmpty()) {
            run.board().verificationFailed();
            throw new MaskwrightException(verification.headline() + "\n"
                    + lines(verification.faults()).collect(joining("\n")));
        }
        run.say(verification.headline());
    }

    private Stream<String> lines(List<Observation> findings) {
        return Stream.concat(
                findings.stream().limit(MOST_LINES).map(Observation::message),
                Stream.of("The report lists " + (findings.size() - MOST_LINES) + " more.")
                        .filter(more -> findings.size() > MOST_LINES));
    }

    private Evidence evidence(Plan plan, Load load) {
        return new Evidence(
                plan,
                load.tables().stream()
                        .map(work -> new Evidence.Load(
                                work.units().stream().map(Unit::split).toList(),
                                load.results(work).stream()
                                        .sorted(Comparator.comparingInt(UnitResult::index))
                                        .toList()))
                        .toList(),
                load.objects(),
                null);
    }
}
