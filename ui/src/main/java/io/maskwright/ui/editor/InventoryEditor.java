package io.maskwright.ui.editor;

import io.maskwright.core.job.TableEntry;
import io.maskwright.ui.inventory.InventoryView;
import io.maskwright.ui.inventory.InventoryViewModel;
import io.maskwright.ui.kit.Services;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** Holds the inventory's review, and starts discovery when the job has tables that it has not looked at. */
final class InventoryEditor implements Editor {
    private final EditedJob job;
    private final InventoryViewModel model;
    private final Node view;

    InventoryEditor(Services services, EditedJob job) {
        this.job = job;
        this.model = new InventoryViewModel(services.maskwright(), job.property());
        this.view = new InventoryView(model, services);
        model.whenDiscovered(() -> job.needsDiscovery().set(false));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void enter() {
        if (job.needsDiscovery().get() || (job.isNew() && isEmpty())) {
            model.discover();
        }
    }

    /** Undecided columns block a run, but not saving the job to decide them later. */
    @Override
    public void commit(Consumer<Boolean> valid) {
        boolean early = job.isNew() && (job.needsDiscovery().get() || isEmpty());
        if (early) {
            model.discover();
        }
        valid.accept(!early);
    }

    @Override
    public ObservableValue<Boolean> busy() {
        return model.discoveringProperty();
    }

    private boolean isEmpty() {
        return job.get().dataInfo().stream()
                .flatMap(TableEntry::lines)
                .findAny()
                .isEmpty();
    }
}
