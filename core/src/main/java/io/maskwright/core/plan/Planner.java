package io.maskwright.core.plan;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.job.Job;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.Counted;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import io.maskwright.core.subset.SubsetSnapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a job into a plan, running every pre-check that needs the source. It writes nothing. */
public final class Planner {
    /** Units are small enough for a restart to repeat little, and large enough for their commits to cost nothing. */
    private static final int UNITS_PER_JOB = 24;

    private static final long SMALLEST_UNIT_BYTES = 4L << 20;
    private static final long LARGEST_UNIT_BYTES = 256L << 20;
    private static final int MOST_UNITS_PER_TABLE = 10_000;

    private final Job job;
    private final Kinds kinds;
    private final Source source;
    private final TargetState found;
    private final Findings findings;

    public Planner(Job job, Source source, TargetState target, Findings findings) {
        this.job = job;
        this.kinds = Kinds.of(job);
        this.source = source;
        this.found = target;
        this.findings = findings;
    }

    /**
     * Makes the plan, whose tables are sized as the job's subset leaves them.
     *
     * @param recreate drops and creates the target tables whose columns differ from the source's
     * @param subsets opens the snapshot under which a subset is found, and which then stays open for the run
     */
    public Plan plan(MaskingKey key, Suspects suspects, boolean recreate, Function<Plan, SubsetSnapshot> subsets) {
        ApprovalCheck.check(job, findings);
        kinds.require(findings);
        Catalog catalog = source.catalog();
        Identity identity = source.identity();
        boolean sameDatabase =
                !kinds.differ() && identity.sameAs(found.database().identity());
        Set<TableName> dropped = checkDrift(catalog, sameDatabase, recreate);
        TargetState target = found.without(dropped);
        Blueprint blueprint = new Blueprint(
                job,
                kinds,
                catalog,
                target.catalog(),
                sameDatabase,
                target.unfinished().foreignKeys(),
                findings);
        new PlaceChecks(job, findings).check(blueprint, sameDatabase, identity.replica());
        List<TablePlan> tables = blueprint.tables().stream()
                .filter(table ->
                        !job.inPlace() || table.leftEmpty() || !table.masks().isEmpty())
                .toList();
        if (tables.isEmpty() && !findings.failed()) {
            findings.fail(
                    Selection.CHECK,
                    job.inPlace()
                            ? "The job masks nothing. Add rules under masking_inventory."
                            : "The job copies no table. List tables under data_info, or set \"unlisted_tables\": \"copy\".");
        }
        List<Table> read = tables.stream()
                .filter(table -> !table.leftEmpty() && table.copy().source().obstacle() == null)
                .map(table -> table.copy().source())
                .distinct()
                .toList();
        List<Finding> access = source.checkReadable(read);
        findings.addAll(access);
        boolean readable = access.stream().noneMatch(Finding::failed);
        if (readable) {
            tables = sized(tables, source.measure(read), blueprint);
        }
        List<TableName> leftAlone = new ArrayList<>(blueprint.skipped());
        blueprint.tables().stream()
                .map(TablePlan::target)
                .filter(name -> job.inPlace())
                .forEach(leftAlone::add);
        Optional<SubsetRules> subset = job.subset().isEmpty()
                ? Optional.empty()
                : Optional.of(SubsetRules.of(job, catalog, tables, target.foreignKeys()));
        Plan plan = new Plan(
                job.inPlace(),
                sameDatabase,
                tables,
                readable ? structure(tables, catalog, target, dropped) : Structure.NONE,
                leftAlone,
                subset.map(rules -> rules.plan(findings)).orElse(null));
        // Without the key that an interrupted run set aside, a reference named "age" would look like an age.
        Catalog keyed = job.inPlace() ? catalog.withKeys(target.unfinished().foreignKeys()) : catalog;
        if (readable && job.unlistedColumns() == Job.UnlistedColumns.PROFILE) {
            suspects.checkUnlisted(source, keyed, blueprint.undecidedColumns(), findings);
        }
        if (readable) {
            suspects.checkUnsuspected(source, keyed, blueprint.unsuspectedColumns(), job.discovery(), findings);
        }
        Narrowing narrowing = new Narrowing(subset.filter(rules -> readable), subsets, findings);
        if (readable) {
            checkSamples(
                    plan,
                    narrowing,
                    (own, given) ->
                            new SampleCheck(kinds, source, target, key, blueprint.undecidedColumns(), own, given));
        }
        reportPassed(tables);
        return narrowing
                .check(plan, catalog, target)
                .map(sizes -> plan.with(sized(plan.tables(), sizes, blueprint)))
                .orElse(plan);
    }

    /** The source's first rows cost least. If they are at fault, a subset's own rows decide. */
    private void checkSamples(
            Plan plan, Narrowing narrowing, BiFunction<Findings, Map<TableName, Sample>, SampleCheck> checks) {
        Findings first = new Findings();
        checks.apply(first, Map.of()).check(plan);
        Optional<Map<TableName, Sample>> chosen = first.failed()
                ? narrowing.samples(plan, plan.copiesWithRows(), kinds.source().portableFormat(), SampleCheck.ROWS)
                : Optional.empty();
        chosen.ifPresentOrElse(
                samples -> checks.apply(findings, samples).check(plan), () -> findings.addAll(first.list()));
    }

    private void reportPassed(List<TablePlan> tables) {
        findings.passUnlessFailed(Selection.CHECK, "The job covers " + Counted.of(tables.size(), "table") + ".");
        findings.passUnlessFailed(
                MaskRules.CHECK,
                "The algorithms fit the "
                        + tables.stream()
                                .mapToInt(table -> table.masks().size())
                                .sum() + " masked columns.");
        findings.passUnlessFailed(ColumnChecks.TYPES, "The source's and the target's types agree.");
        findings.passUnlessFailed(Decisions.CHECK, "No column is copied in clear against the job's rules.");
    }

    /** Whether the plan's tables can be read and masked, whatever else is wrong. */
    public static boolean readable(Findings findings) {
        return Stream.of(MaskRules.CHECK, ColumnChecks.TYPES, SubsetRules.CHECK, "Row security")
                .noneMatch(findings::failed);
    }

    private List<TablePlan> sized(List<TablePlan> tables, Map<TableName, TableSize> sizes, Blueprint blueprint) {
        long total = sizes.values().stream().mapToLong(TableSize::bytes).sum();
        long unitBytes = Math.max(SMALLEST_UNIT_BYTES, Math.min(LARGEST_UNIT_BYTES, total / UNITS_PER_JOB));
        Stream<TablePlan> sized = tables.stream().map(table -> {
            TableSize size = table.leftEmpty() ? TableSize.EMPTY : sizes.getOrDefault(table.source(), TableSize.EMPTY);
            // Each range of a filter key may scan the whole table, so a few of them are enough.
            long most = table.filterKey() == null ? MOST_UNITS_PER_TABLE : source.lanes();
            return table.sized(size, blueprint.requestedSplits(table).orElse((int)
                    Math.max(1, Math.min(most, size.bytes() / unitBytes))));
        });
        return job.tableOrder() == Job.TableOrder.LISTED
                ? sized.toList()
                : sized.sorted(Comparator.comparingLong(
                                        (TablePlan table) -> table.size().bytes())
                                .reversed())
                        .toList();
    }

    /** Reports how the target has fallen behind, and returns the tables to drop. */
    private Set<TableName> checkDrift(Catalog catalog, boolean sameDatabase, boolean recreate) {
        Structure pending = found.unfinished().structure();
        if (pending != null
                || found.catalog().tables().isEmpty()
                || kinds.differ()
                || kinds.target().rewritesTables()) {
            return pending == null ? Set.of() : Set.copyOf(pending.dropped());
        }
        Map<Table, TableName> targets = new LinkedHashMap<>();
        new Selection(job, catalog, found.catalog(), sameDatabase, new Findings())
                .passes()
                .forEach(pass -> targets.put(pass.source(), pass.target()));
        Map<TableName, String> drifted = Drift.of(targets, found.catalog());
        drifted.forEach((table, how) -> findings.warn(
                Drift.CHECK,
                "The target table " + table + " differs from the source: " + how + "."
                        + (recreate ? " It will be dropped and created anew." : " " + Advice.REBUILD + ".")));
        if (recreate && !job.replaceTarget()) {
            findings.fail(Drift.CHECK, "--recreate drops tables, so it needs --replace as well.");
        }
        if (recreate && !drifted.isEmpty()) {
            Drift.checkDroppable(drifted.keySet(), Set.copyOf(targets.values()), found, findings);
        }
        return recreate ? drifted.keySet() : Set.of();
    }

    private Structure structure(List<TablePlan> tables, Catalog catalog, TargetState target, Set<TableName> dropped) {
        Structure pending = target.unfinished().structure();
        List<TablePlan> missing = tables.stream()
                .filter(table -> target.catalog().table(table.target()).isEmpty())
                .toList();
        if (pending != null || missing.isEmpty() || findings.failed(PlaceChecks.CHECK)) {
            return requireNonNullElse(pending, Structure.NONE);
        }
        Map<TableName, TableName> renames = new LinkedHashMap<>();
        tables.forEach(table -> renames.putIfAbsent(table.source(), table.target()));
        missing.stream()
                .filter(table -> !table.target().equals(renames.get(table.source())))
                .forEach(table -> findings.fail(
                        "Structure",
                        table.source() + " is copied to two tables, and only the first can be created. Create "
                                + table.target() + " in the target."));
        missing.forEach(table -> target.catalog().tables().keySet().stream()
                .filter(name -> name.toString().equalsIgnoreCase(table.target().toString())
                        && catalog.table(name).isEmpty())
                .forEach(name -> findings.fail(
                        Selection.CHECK,
                        "The target has no table " + table.target() + ". Did you mean " + name
                                + "? Names are case-sensitive.")));
        if (kinds.differ() && !kinds.targetAdapts()) {
            findings.fail(
                    "Structure",
                    "Files load only into existing tables, and the target has none for: "
                            + Findings.names(
                                    missing.stream().map(TablePlan::target).toList())
                            + ". Create them, or name the tables under \"target\".");
            return Structure.NONE;
        }
        if (kinds.differ()) {
            return target.database()
                    .structureFor(
                            missing.stream().map(table -> table.copy().target()).toList());
        }
        boolean whole = dropped.isEmpty()
                && missing.size() == tables.size()
                && Collections.disjoint(
                        catalog.tables().keySet(), target.catalog().tables().keySet());
        try {
            Structure structure = source.structure(new Structure.Request(
                    renames, missing.stream().map(TablePlan::source).toList(), whole, target.catalog()));
            findings.addAll(structure.findings());
            return structure.replacing(dropped);
        } catch (DatabaseFailure failure) {
            findings.fail("Structure", String.valueOf(failure.getMessage()));
            return Structure.NONE;
        }
    }
}
