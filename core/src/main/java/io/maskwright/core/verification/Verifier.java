package io.maskwright.core.verification;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.plan.TablePlan;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a finished target with its source: first the target is read, then the source, and both again only where they differ. */
public final class Verifier {
    private final Subject subject;
    private final Sides sides;
    private final Catalog catalog;
    private final References references;
    private final JobLines lines;
    private final long rows;
    private List<TableCheck> tables = List.of();

    public Verifier(Subject subject, Sides sides) {
        this.subject = subject;
        this.sides = sides;
        this.lines = new JobLines(subject.job());
        this.catalog = sides.target().catalog();
        this.references = new References(subject, sides, catalog);
        this.rows = subject.evidence().loads().stream()
                .mapToLong(Evidence.Load::rows)
                .sum();
    }

    public Verification verify() {
        long start = System.currentTimeMillis();
        List<Observation> findings = new ArrayList<>();
        try (LeakSearch leaks = prepare()) {
            int lanes = 1;
            String noSource =
                    subject.plan().inPlace() ? "It was masked in place, so its source values are gone." : null;
            try {
                lanes = noSource == null ? sides.openSource() : lanes;
            } catch (MaskwrightException unavailable) {
                subject.cancellation().check();
                noSource = "The source could not be read as the run read it. " + unavailable.getMessage();
            }
            boolean ownSnapshot = noSource == null && sides.underRunSnapshot();
            readTarget(noSource == null && leaks.hasSecrets() ? leaks : null);
            KeptColumns kept = new KeptColumns(subject, lines, catalog);
            int sourceLanes = lanes;
            Runnable reading = noSource == null ? () -> readSource(sourceLanes) : () -> {};
            Runnable profiling = () -> findings.addAll(kept.profile(sides.target()));
            // The target is idle while the source is read, unless the two may share a connection.
            if (subject.plan().sameDatabase()) {
                reading.run();
                profiling.run();
            } else {
                sides.beside(reading, profiling);
            }
            sides.announce("Verifying: comparing");
            String reason = noSource;
            eachTable(Math.min(lanes, sides.target().lanes()), table -> table.judge(reason));
            tables.forEach(table -> findings.addAll(table.findings()));
            leaks.findings().stream()
                    .filter(leak -> !subject.rewritten().containsKey(leak.table()))
                    .forEach(findings::add);
            findings.addAll(references.findings(
                    new References.Compared(named(TableCheck::exact), named(TableCheck::sourceChanged), ownSnapshot)));

            List<SetAside.Id> objects = subject.evidence().objects().stream()
                    .filter(object -> catalog.table(object.table()).isPresent() && !subject.rewritten(object.table()))
                    .toList();
            RestoredObjects.missing(sides.target(), objects).stream()
                    .map(RestoredObjects::describe)
                    .forEach(findings::add);

            findings.sort(Comparator.comparing((Observation finding) -> !finding.fault())
                    .thenComparing(Observation::kind)
                    .thenComparing(Observation::table));
            return new Verification(
                    subject.executionId(),
                    subject.by(),
                    start,
                    System.currentTimeMillis(),
                    ownSnapshot,
                    tables.stream()
                            .map(table -> table.result(reason == null))
                            .sorted(Comparator.comparing(Verification.TableResult::table))
                            .toList(),
                    new Verification.Coverage(references.counts().size(), objects.size(), leaks.values(), kept.count()),
                    findings);
        }
    }

    /** The target's sums and orphans, which it reads unless {@link #verify} has. */
    public Evidence.Baseline baseline() {
        if (tables.isEmpty()) {
            prepare().close();
            readTarget(null);
        }
        Map<String, Totals> totals = new TreeMap<>();
        tables.forEach(table ->
                table.totals().ifPresent(sums -> totals.put(table.name().toString(), sums)));
        return new Evidence.Baseline(totals, references.counts());
    }

    private Set<TableName> named(Predicate<TableCheck> test) {
        return tables.stream().filter(test).map(TableCheck::name).collect(toSet());
    }

    private void readSource(int lanes) {
        LongConsumer read = meter("Verifying: reading the source");
        sides.inParallel(
                lanes,
                tables.stream()
                        .flatMap(table -> table.readingSource(read).stream())
                        .toList());
    }

    private LeakSearch prepare() {
        List<TablePlan> plans = subject.plan().tables();
        List<Evidence.Load> loads = subject.evidence().loads();
        LeakSearch leaks = new LeakSearch(subject.spill(), rows);
        tables = IntStream.range(0, plans.size())
                .mapToObj(at -> new TableCheck(subject, sides, lines, plans.get(at), loads.get(at), catalog, leaks))
                .toList();
        return leaks;
    }

    private void readTarget(@Nullable LeakSearch leaks) {
        LongConsumer read = meter("Verifying: reading the target");
        sides.inParallel(
                sides.target().lanes(),
                Stream.concat(
                                tables.stream()
                                        .map(table ->
                                                new Sides.Task(table.name(), () -> table.readTarget(leaks, read))),
                                references.counting().stream())
                        .toList());
    }

    private void eachTable(int lanes, Consumer<TableCheck> work) {
        sides.inParallel(
                lanes,
                tables.stream()
                        .map(table -> new Sides.Task(table.name(), () -> work.accept(table)))
                        .toList());
    }

    private LongConsumer meter(String activity) {
        sides.announce(activity);
        AtomicLong read = new AtomicLong();
        return more ->
                sides.announce(activity + " (" + Math.min(100, 100 * read.addAndGet(more) / Math.max(1, rows)) + "%)");
    }
}
