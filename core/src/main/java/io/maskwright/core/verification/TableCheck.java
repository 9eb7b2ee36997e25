package io.maskwright.core.verification;

import io.maskwright.core.plan.Findings;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges one table: against the source where that is as the run read it, and else against what the run recorded. */
final class TableCheck {
    private final Subject subject;
    private final TablePlan table;
    private final Evidence.Load load;
    private final Pairing pairing;
    private final SourceRows source;
    private final TargetRows target;
    private final List<Observation> findings = new ArrayList<>();
    private boolean readable;
    private boolean exact;
    private @Nullable String notComparable;

    TableCheck(
            Subject subject,
            Sides sides,
            JobLines lines,
            TablePlan table,
            Evidence.Load load,
            Catalog catalog,
            LeakSearch leaks) {
        this.subject = subject;
        this.table = table;
        this.load = load;
        this.pairing = new Pairing(table.copy(), subject.intoFiles(), CellHash.of(subject.key()));
        this.source = new SourceRows(subject, sides, table, load, pairing, leaks);
        this.target = new TargetRows(subject, sides, lines, table, catalog.table(table.target()), pairing, load.rows());
    }

    TableName name() {
        return table.target();
    }

    List<Sides.Task> readingSource(LongConsumer rowsRead) {
        return source.reading(rowsRead);
    }

    void readTarget(@Nullable LeakSearch leaks, LongConsumer rowsRead) {
        List<Observation> obstacles = target.read(leaks, rowsRead);
        readable = obstacles.isEmpty();
        Evidence.Baseline baseline = subject.evidence().baseline();
        boolean wasReadable =
                baseline == null ? !subject.edited() : baseline.tables().containsKey(name().toString());
        if (wasReadable && !subject.rewritten(name())) {
            findings.addAll(obstacles);
        }
    }

    /** @param noSource why the source was not read at all; null if it was */
    void judge(@Nullable String noSource) {
        if (!readable) {
            notComparable = "The target no longer has the table as the run loaded it.";
            return;
        }
        Optional<Sums> expected = noSource == null ? source.sums() : Optional.empty();
        findings.addAll(IdleMasks.of(table, load.units()));
        exact = expected.filter(target.sums()::sameAs).isPresent();
        if (exact) {
            return;
        }
        if (subject.rewritten(name())) {
            notComparable =
                    "Execution " + subject.rewritten().get(name().toString()) + " has written the target since.";
            return;
        }
        notComparable = noSource != null ? noSource : source.doubt().orElse(null);
        if (notComparable == null) {
            lookCloser(expected.orElseThrow());
        }
        if (findings.stream().noneMatch(Observation::fault)) {
            compareWithRecord();
        }
    }

    private void lookCloser(Sums expected) {
        try (HashSpill spill = subject.spill()) {
            Differences differences =
                    new Differences(name(), pairing, expected, target.sums(), subject.edited(), spill);
            if (differences.needsRows()) {
                source.addTo(differences);
                target.addTo(differences);
            }
            notComparable = source.doubt().orElse(null);
            if (notComparable != null) {
                return;
            }
            differences.tally();
            if (subject.edited()) {
                notComparable = "It differs from the source, as the job's after_sql may have meant it to.";
            }
            findings.addAll(subject.edited() ? differences.sourceValues() : differences.all());
            if (!subject.edited() && findings.stream().noneMatch(Observation::fault)) {
                // The rows may have changed between the two readings, but the sums stand.
                findings.addAll(
                        changes(expected.totals(), column -> column.spelling().strict(), "the source"));
            }
        }
    }

    private void compareWithRecord() {
        Totals baseline = Optional.ofNullable(subject.evidence().baseline())
                .map(taken -> taken.tables().get(name().toString()))
                .orElse(null);
        if (baseline != null) {
            findings.addAll(changes(baseline, column -> true, "what the run left"));
        } else if (!subject.edited() && !pairing.losesNullRows() && rows() != load.rows()) {
            findings.add(otherCount(load.rows(), "what the run left"));
        } else if (!subject.edited() && notComparable != null && target.masksDifferFrom(load)) {
            List<String> masked = table.copy().masked();
            findings.add(Observation.fault(
                    Observation.Kind.ALTERED,
                    name(),
                    masked.size() == 1 ? masked.get(0) : null,
                    0,
                    "masked values differ from what the run wrote"
                            + (masked.size() == 1 ? "." : ", in one or more of: " + Findings.names(masked) + ".")));
        }
    }

    private List<Observation> changes(Totals wanted, Predicate<Pairing.Compared> counts, String what) {
        Totals found = target.sums().totals();
        if (found.rows() != wanted.rows()) {
            return List.of(otherCount(wanted.rows(), what));
        }
        List<Integer> swapped = wanted.swapped(found, pairing.keyed());
        return Stream.concat(
                        wanted.altered(found).stream()
                                .map(pairing::column)
                                .filter(counts)
                                .map(column -> Observation.fault(
                                        Observation.Kind.ALTERED,
                                        name(),
                                        column.name(),
                                        0,
                                        (column.masked() ? "masked" : "kept") + " values differ from " + what + ".")),
                        swapped.stream()
                                .map(pairing::column)
                                .filter(counts)
                                .map(column -> Differences.swapped(
                                        name(), column.name(), pairing.keyed() || swapped.size() == 1)))
                .toList();
    }

    private Observation otherCount(long wanted, String what) {
        long surplus = rows() - wanted;
        return Observation.fault(
                surplus < 0 ? Observation.Kind.ROWS_MISSING : Observation.Kind.ROWS_ADDED,
                name(),
                null,
                Math.abs(surplus),
                "it has " + Counted.of(Math.abs(surplus), "row") + (surplus < 0 ? " fewer" : " more") + " than " + what
                        + ".");
    }

    private long rows() {
        return target.sums().totals().rows();
    }

    /** Whether it holds just what the source's rows lead to. */
    boolean exact() {
        return exact;
    }

    boolean sourceChanged() {
        return source.doubt().isPresent();
    }

    Optional<Totals> totals() {
        return readable ? Optional.of(target.sums().totals()) : Optional.empty();
    }

    List<Observation> findings() {
        return findings;
    }

    Verification.TableResult result(boolean sourceRead) {
        return new Verification.TableResult(
                name().toString(), rows(), pairing.key(), notComparable, sourceRead ? source.masked() : List.of());
    }
}
