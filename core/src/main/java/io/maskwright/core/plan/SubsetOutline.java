package io.maskwright.core.plan;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.job.DataSet;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import io.maskwright.core.subset.Reach;
import io.maskwright.core.subset.Share;
import io.maskwright.core.subset.SubsetPlan;
import io.maskwright.core.subset.SubsetSnapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A source's tables, the references between them and how far a job's subset reaches. It needs no target. */
public final class SubsetOutline {
    private final Job job;
    private final Catalog catalog;
    private final Set<TableName> copied;
    private final List<ForeignKey> references;
    private final Findings findings = new Findings();
    private final SubsetPlan plan;
    private final Reach reach;

    /** A table counts as copied if the job's data set holds it, even before it has been reviewed. */
    public SubsetOutline(Job job, Catalog catalog) {
        this.job = job;
        this.catalog = catalog;
        DataSet dataSet = new DataSet(job, List.copyOf(catalog.tables().keySet()));
        this.copied = catalog.tables().keySet().stream()
                .filter(table -> dataSet.copies(table) && dataSet.entry(table).rows() == TableEntry.Rows.ALL)
                .collect(toSet());
        SubsetRules rules = new SubsetRules(job, catalog, copied, List.of());
        this.references = rules.references();
        this.plan = rules.plan(findings);
        this.reach = plan.reach();
    }

    /** In name order. */
    public List<TableName> tables() {
        return List.copyOf(catalog.tables().keySet());
    }

    public List<ForeignKey> references() {
        return references;
    }

    /** Empty for a table of which no rows are copied. */
    public Optional<Reach.Role> role(TableName table) {
        return copied.contains(table) ? Optional.of(reach.role(table)) : Optional.empty();
    }

    /** The table that a start of the job names. */
    public TableName tableOf(SubsetStart start) {
        return catalog.name(start.schemaName(), start.tableName());
    }

    public Job job() {
        return job;
    }

    /** Finds the rows as a run does, and throws a {@link Refusal} where a run would. */
    public List<Share> count(Source source, SubsetSnapshot.Means means) {
        findings.refuseIfFailed();
        List<Table> tables =
                copied.stream().flatMap(name -> catalog.table(name).stream()).toList();
        Findings access = new Findings();
        access.addAll(source.checkReadable(tables));
        access.refuseIfFailed();
        Map<TableName, TableSize> sizes = source.measure(tables);
        // No row is copied, but a snapshot is taken of copies.
        List<TableCopy> copies = tables.stream()
                .map(table -> new TableCopy(table, table, List.of(), List.of(), List.of(), "", "", 0))
                .toList();
        try (SubsetSnapshot subset = new SubsetSnapshot(source.snapshot(copies), plan, copies, means)) {
            return subset.shares(sizes);
        }
    }
}
