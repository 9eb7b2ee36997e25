package io.maskwright.core.inventory;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Every column that a job copies, with its decision. It is immutable and needs no database: a decision gives a new
 * inventory with the rows in the same order, so undo is keeping the old one. A decision reaches all the columns that are
 * {@linkplain #joinedTo joined} to those chosen, and throws a {@link Refusal} that names each column it does not fit.
 */
public final class Inventory {
    static final String CHECK = "Inventory";

    /** Those of skipped and emptied tables too: they are not shown, but follow their key groups. */
    private final Map<ColumnName, InventoryRow> all;

    private final Set<TableName> copied;
    private final KeyGroups groups;
    private final List<InventoryRow> shown;

    private Inventory(Map<ColumnName, InventoryRow> all, Set<TableName> copied, KeyGroups groups) {
        this.all = all;
        this.copied = copied;
        this.groups = groups;
        this.shown = all.values().stream()
                .filter(row -> copied.contains(row.column().table()))
                .toList();
    }

    public static Inventory of(Job job) {
        Entries entries = Entries.asWritten(job.dataInfo());
        Map<ColumnName, InventoryRow> rows = entries.rows();
        return new Inventory(rows, entries.copied(), KeyGroups.recorded(rows.values(), job.relationships()));
    }

    /** The job that this inventory was made from, with these decisions. */
    public Job applyTo(Job job) {
        return job.withDataInfo(Entries.asWritten(job.dataInfo()).with(all.values()));
    }

    /** The same for a job that holds an earlier state of this inventory. It rewrites only the tables that differ. */
    public Job applyTo(Job job, Inventory earlier) {
        Set<TableName> changed = all.values().stream()
                .filter(row -> !row.equals(earlier.row(row.column())))
                .map(row -> row.column().table())
                .collect(toSet());
        Predicate<TableEntry> stale = entry ->
                changed.contains(Entries.asWritten(job.dataInfo()).tableOf().apply(entry));
        Iterator<TableEntry> rewritten = Entries.asWritten(
                        job.dataInfo().stream().filter(stale).toList())
                .with(all.values().stream()
                        .filter(row -> changed.contains(row.column().table()))
                        .toList())
                .iterator();
        List<TableEntry> entries = new ArrayList<>(job.dataInfo());
        entries.replaceAll(entry -> stale.test(entry) ? rewritten.next() : entry);
        return job.withDataInfo(entries);
    }

    public List<InventoryRow> rows() {
        return shown;
    }

    public List<InventoryRow> rows(Decision decision) {
        return shown.stream().filter(row -> row.decision() == decision).toList();
    }

    public InventoryRow row(ColumnName column) {
        InventoryRow row = all.get(column);
        if (row == null) {
            throw new UsageException("The inventory has no column " + column + ".");
        }
        return row;
    }

    public Counts counts() {
        return Counts.of(shown);
    }

    /** The other columns that follow a decision on this one. */
    public List<ColumnName> joinedTo(ColumnName column) {
        return groups.of(column).stream()
                .filter(member -> !member.equals(column))
                .toList();
    }

    /** Agrees with what each row shows: its algorithm if it has one, and otherwise that it is copied as it is. */
    public Inventory confirm(Collection<ColumnName> columns) {
        return decide(
                columns,
                row -> choice(row, row.mask() == null ? Decision.KEPT : Decision.CONFIRMED, row.mask(), row.reason()));
    }

    public Inventory mask(Collection<ColumnName> columns, Mask mask) {
        return decide(columns, row -> choice(row, Decision.CONFIRMED, mask, null));
    }

    /** A flagged column needs the reason. */
    public Inventory keep(Collection<ColumnName> columns, @Nullable String reason) {
        return decide(columns, row -> choice(row, Decision.KEPT, null, reason));
    }

    public Inventory reopen(Collection<ColumnName> columns) {
        return decide(columns, row -> choice(row, Decision.UNDECIDED, row.mask(), row.reason()));
    }

    /** Within a key group, a person's decision leads a proposal, and a proposal leads what is undecided. */
    public Inventory decide(List<Choice> choices) {
        return decide(choices, column -> "", new Objections());
    }

    /** The rows that differ from those of an earlier state of this inventory. */
    public List<RowChange> changesSince(Inventory earlier) {
        return shown.stream()
                .map(row -> new RowChange(earlier.row(row.column()), row))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
    }

    /** @param place what to say before an objection to a column */
    Inventory decide(List<Choice> choices, Function<ColumnName, String> place, Objections objections) {
        Map<ColumnName, InventoryRow> decided = new Decider(this, groups, place, objections).decide(choices);
        objections.refuseIfAny();
        return replacing(row -> decided.getOrDefault(row.column(), row));
    }

    Inventory replacing(UnaryOperator<InventoryRow> edit) {
        Map<ColumnName, InventoryRow> edited = new LinkedHashMap<>(all);
        edited.replaceAll((column, row) -> edit.apply(row));
        return new Inventory(edited, copied, groups);
    }

    private Inventory decide(Collection<ColumnName> columns, Function<InventoryRow, Choice> choice) {
        return decide(columns.stream().map(this::row).map(choice).toList());
    }

    private static Choice choice(InventoryRow row, Decision decision, @Nullable Mask mask, @Nullable String reason) {
        return new Choice(row.column(), decision, mask, reason, null);
    }
}
