package io.maskwright.ui.inventory;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Job;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.value.ObservableValue;

/** The review of one job's inventory. It edits the job in the property, and follows what others put there. */
public final class InventoryViewModel {

    private final OpenInventory open;
    private final Notices notices = new Notices();
    private final Grid grid;
    private final Source source;
    private final Decisions decisions;
    private final Samples samples;
    private final Signature signature;
    private final Exchange exchange;
    private final ReadOnlyIntegerWrapper undecided = new ReadOnlyIntegerWrapper();

    /** The property may hold null until there is a job. */
    public InventoryViewModel(Maskwright maskwright, ObjectProperty<Job> job) {

        open = new OpenInventory(job);
        grid = new Grid(open.rows());
        source = new Source(maskwright, open, notices);
        decisions = new Decisions(open, grid, notices);
        samples = new Samples(maskwright, open, grid);
        signature = new Signature(maskwright.inventories(), open, notices);
        exchange = new Exchange(open, notices);
        open.counts().subscribe(counts -> undecided.set(counts.undecided()));
    }

    /** Makes the inventory, or brings it up to date with the source, in the background. */
    public void discover() {
        source.discover();
    }

    /** Runs the action after each discovery that was neither cancelled nor failed. */
    public void whenDiscovered(Runnable action) {
        source.whenDiscovered(action);
    }

    /** How many columns block a run. */
    public ReadOnlyIntegerProperty undecidedProperty() {
        return undecided.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> discoveringProperty() {
        return source.discovering();
    }

    OpenInventory open() {
        return open;
    }

    Notices notices() {
        return notices;
    }

    Grid grid() {
        return grid;
    }

    Source source() {
        return source;
    }

    Decisions decisions() {
        return decisions;
    }

    Samples samples() {
        return samples;
    }

    Signature signature() {
        return signature;
    }

    Exchange exchange() {
        return exchange;
    }
}
