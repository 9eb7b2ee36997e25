package io.maskwright.core.plan;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import io.maskwright.core.subset.SubsetSnapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The steps of planning that look at a subset's rows. Each does nothing if the job has none, or it is at fault. */
final class Narrowing {
    private final Optional<SubsetRules> rules;
    private final Function<Plan, SubsetSnapshot> subsets;
    private final Findings findings;

    Narrowing(Optional<SubsetRules> rules, Function<Plan, SubsetSnapshot> subsets, Findings findings) {
        this.rules = rules;
        this.subsets = subsets;
        this.findings = findings;
    }

    /** The first chosen rows, by target table. The snapshot is closed again: trying them may need its connections. */
    Optional<Map<TableName, Sample>> samples(Plan plan, List<TableCopy> copies, RowFormat format, int rows) {
        return open(plan).map(opened -> {
            Map<TableName, Sample> samples = new HashMap<>();
            try (SubsetSnapshot subset = opened) {
                copies.forEach(copy -> subset.sample(copy, format, rows)
                        .ifPresent(sample -> samples.put(copy.target().name(), sample)));
            }
            return samples;
        });
    }

    /** Runs the subset's pre-checks, and returns the sizes that it leaves. */
    Optional<Map<TableName, TableSize>> check(Plan plan, Catalog source, TargetState target) {
        return open(plan).map(subset -> {
            SubsetCheck check = new SubsetCheck(plan, subset, findings);
            check.checkParents(rules.orElseThrow().leavingTheCopy(), source, target);
            check.report();
            return check.sizes();
        });
    }

    private Optional<SubsetSnapshot> open(Plan plan) {
        if (rules.isEmpty()
                || findings.failed(SubsetRules.CHECK)
                || findings.failed(Selection.CHECK)
                || plan.copiesWithRows().stream().anyMatch(copy -> copy.source().obstacle() != null)) {
            return Optional.empty();
        }
        try {
            return Optional.of(subsets.apply(plan));
        } catch (Refusal refusal) {
            findings.addAll(refusal.findings());
            return Optional.empty();
        } catch (DatabaseFailure failure) {
            if (failure.kind() == DatabaseFailure.Kind.TRANSIENT) {
                throw failure;
            }
            findings.fail(SubsetRules.CHECK, String.valueOf(failure.getMessage()));
            return Optional.empty();
        }
    }
}
