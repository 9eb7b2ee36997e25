package io.maskwright.ui.inventory;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.inventory.Counts;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Job;
import io.maskwright.core.schema.ColumnName;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The inventory of the job in a property, with the edits that can be undone. */
final class OpenInventory {
    private static final int MOST_STEPS = 100;
    private static final Counts NO_COLUMNS = new Counts(0, 0, 0, 0, 0);

    /** The inventory on the other side of an edit, and the columns that the edit was made on. */
    private record Step(Inventory inventory, List<ColumnName> columns) {}

    private final ObjectProperty<Job> job;
    private final ObjectProperty<Counts> counts = new SimpleObjectProperty<>(NO_COLUMNS);
    private final ObjectProperty<List<InventoryRow>> rows = new SimpleObjectProperty<>(List.of());
    private final ObservableList<Step> undoable = FXCollections.observableArrayList();
    private final ObservableList<Step> redoable = FXCollections.observableArrayList();
    private final BooleanBinding nothingToUndo = Bindings.isEmpty(undoable);
    private final BooleanBinding nothingToRedo = Bindings.isEmpty(redoable);
    private @Nullable Inventory inventory;
    private boolean ownEdit;

    OpenInventory(ObjectProperty<Job> job) {
        this.job = job;
        job.subscribe(this::follow);
        follow(null, job.get());
    }

    /** Holds null while there is no job. */
    ObservableValue<Job> job() {
        return job;
    }

    ObservableValue<List<InventoryRow>> rows() {
        return rows;
    }

    ObservableValue<Counts> counts() {
        return counts;
    }

    ObservableValue<Boolean> nothingToUndo() {
        return nothingToUndo;
    }

    ObservableValue<Boolean> nothingToRedo() {
        return nothingToRedo;
    }

    /** There is one whenever there are rows. */
    Inventory inventory() {
        return requireNonNull(inventory);
    }

    /** The columns, and all that share a mask with them. */
    List<ColumnName> withFollowers(List<ColumnName> columns) {
        Set<ColumnName> all = new LinkedHashSet<>();
        for (ColumnName column : columns) {
            if (all.add(column)) {
                all.addAll(inventory().joinedTo(column));
            }
        }
        return List.copyOf(all);
    }

    /** Takes an edit of the current inventory as one step. */
    void edit(Inventory edited, List<ColumnName> columns) {
        if (edited.rows().equals(inventory().rows())) {
            return;
        }
        undoable.add(new Step(inventory(), columns));
        if (undoable.size() > MOST_STEPS) {
            undoable.remove(0);
        }
        redoable.clear();
        take(edited);
    }

    /** Changes the job and leaves the earlier edits undoable. */
    void amend(Job amended) {
        show(amended, Inventory.of(amended));
    }

    /** Changes the job as an outsider would: earlier edits may not suit its columns. */
    void replace(Job replacement) {
        job.set(replacement);
    }

    /** Returns the columns of the edit that was undone; none if there was none. */
    List<ColumnName> undo() {
        return travel(undoable, redoable);
    }

    List<ColumnName> redo() {
        return travel(redoable, undoable);
    }

    private List<ColumnName> travel(List<Step> from, List<Step> to) {
        if (from.isEmpty()) {
            return List.of();
        }
        Step step = from.remove(from.size() - 1);
        to.add(new Step(inventory(), step.columns()));
        take(step.inventory());
        return step.columns();
    }

    /** Reading the inventory from the job again would take a second at 20,000 tables. */
    private void take(Inventory edited) {
        show(edited.applyTo(job.get(), inventory()), edited);
    }

    private void show(Job edited, Inventory its) {
        inventory = its;
        ownEdit = true;
        try {
            job.set(edited);
        } finally {
            ownEdit = false;
        }
        // A job lists masked columns before kept ones, but a row must not move because it was decided.
        rows.set(rows.get().stream().map(InventoryRow::column).map(its::row).toList());
        counts.set(its.counts());
    }

    private void follow(@Nullable Job before, @Nullable Job now) {
        if (ownEdit || (before != null && now != null && sameInventory(before, now))) {
            return;
        }
        inventory = now == null ? null : Inventory.of(now);
        undoable.clear();
        redoable.clear();
        rows.set(inventory == null ? List.of() : inventory.rows());
        counts.set(inventory == null ? NO_COLUMNS : inventory.counts());
    }

    static boolean sameInventory(Job one, Job other) {
        return one.dataInfo().equals(other.dataInfo()) && one.relationships().equals(other.relationships());
    }
}
