package io.maskwright.core.plan;

import static java.util.stream.Collectors.toMap;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.Relationship;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Groups;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.ColumnMask;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Joins;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The mask of every source column: the job's own rules, spread along keys and inheritance. */
final class MaskRules {
    static final String CHECK = "Algorithms";

    private record Rule(Mask mask, ColumnName origin) {}

    private final Catalog source;
    private final Catalog target;
    private final Findings findings;
    private final Joins joins;
    private final Map<ColumnName, Rule> rules = new LinkedHashMap<>();
    private final Shapes shapes;

    MaskRules(
            Job job,
            List<Selection.Pass> passes,
            Catalog source,
            Catalog target,
            List<ForeignKey> setAside,
            Findings findings) {
        this.source = source;
        this.target = target;
        this.findings = findings;
        this.joins = new Joins(source);
        job.relationships().forEach(this::addRelationship);
        addTargetKeys(passes, setAside);
        this.shapes = new Shapes(passes, source, target, joins);
        for (Selection.Pass pass : passes) {
            pass.entries().forEach(entry -> entry.maskingInventory().forEach(rule -> addRule(pass.source(), rule)));
        }
        spread();
    }

    boolean masks(ColumnName column) {
        return rules.containsKey(column);
    }

    /** Whether keys join the column to another. */
    boolean joined(ColumnName column) {
        return joins.joinsAnother(column);
    }

    /** Masked columns, whether or not their tables are in the job. */
    Set<ColumnName> columns() {
        return rules.keySet();
    }

    Optional<ColumnMask> of(Table table, Column column) {
        ColumnName name = new ColumnName(table.name(), column.name());
        return Optional.ofNullable(rules.get(name))
                .map(rule -> new ColumnMask(
                        column.name(),
                        rule.mask(),
                        shapes.of(table, column),
                        rule.origin().equals(name) ? null : rule.origin()));
    }

    private void addRelationship(Relationship relationship) {
        Optional<Table> from = end(relationship.from());
        Optional<Table> to = end(relationship.to());
        if (from.isPresent() && to.isPresent()) {
            joins.add(new ForeignKey(
                    "",
                    from.get().name(),
                    relationship.from().fieldNames(),
                    to.get().name(),
                    relationship.to().fieldNames()));
        }
    }

    private Optional<Table> end(Relationship.End end) {
        return Selection.find(source, source.name(end.schemaName(), end.tableName()), findings)
                .filter(table -> end.fieldNames().stream()
                        .filter(column -> !Selection.has(table, column, findings))
                        .toList()
                        .isEmpty());
    }

    /** The target may declare keys that the source lacks. */
    private void addTargetKeys(List<Selection.Pass> passes, List<ForeignKey> setAside) {
        Map<TableName, TableName> sources = passes.stream()
                .collect(toMap(Selection.Pass::target, pass -> pass.source().name()));
        for (ForeignKey key :
                Stream.concat(target.foreignKeys().stream(), setAside.stream()).toList()) {
            TableName child = sources.get(key.table());
            TableName parent = sources.get(key.parent());
            if (child != null && parent != null) {
                joins.add(new ForeignKey(key.name(), child, key.columns(), parent, key.parentColumns()));
            }
        }
    }

    private void addRule(Table table, TableEntry.ColumnRule rule) {
        ColumnName column = new ColumnName(table.name(), rule.fieldName());
        boolean exists = Selection.has(table, rule.fieldName(), findings);
        try {
            Mask mask = Groups.resolve(
                    new Mask(rule.algorithmName(), rule.parameters(), rule.dateFormat(), rule.options()));
            Rule earlier = exists ? rules.putIfAbsent(column, new Rule(mask, column)) : null;
            if (earlier != null && !earlier.mask().equals(mask)) {
                findings.fail(
                        CHECK,
                        column + " has two masks, " + earlier.mask().algorithm() + " and " + mask.algorithm()
                                + ". Keep one.");
            }
        } catch (MaskwrightException invalid) {
            findings.fail(CHECK, column + ": " + invalid.getMessage());
        }
    }

    private void spread() {
        Set<ColumnName> reached = new HashSet<>();
        for (Rule rule : List.copyOf(rules.values())) {
            // The rule that reached this one has been compared with it, and has reached all that it covers.
            Set<ColumnName> covered = reached.contains(rule.origin()) ? Set.of() : joins.covered(rule.origin());
            reached.addAll(covered);
            for (ColumnName follower : covered) {
                Rule other = rules.putIfAbsent(follower, rule);
                if (other != null
                        && !(other.mask().algorithm().equals(rule.mask().algorithm())
                                && other.mask().parameters().equals(rule.mask().parameters())
                                && other.mask().options().equals(rule.mask().options()))) {
                    List<String> both = Stream.of(rule, other)
                            .map(one -> one.origin() + " (" + one.mask().algorithm() + ")")
                            .sorted()
                            .toList();
                    findings.fail(
                            CHECK,
                            both.get(0) + " and " + both.get(1)
                                    + " are joined by keys or inheritance, so they need one algorithm with the same parameters and on_non_conformant. Remove one rule: the other covers both.");
                }
            }
        }
    }
}
