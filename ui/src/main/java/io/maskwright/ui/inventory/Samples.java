package io.maskwright.ui.inventory;

import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Job;
import io.maskwright.core.review.ColumnSample;
import io.maskwright.ui.kit.Latest;
import io.maskwright.ui.kit.Wording;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The values of the one selected column. They are read only on request, and dropped when she moves on. */
final class Samples {
    sealed interface State {}

    record Hidden() implements State {}

    record Reading() implements State {}

    record Read(ColumnSample sample, boolean masked) implements State {}

    record Failed(String why) implements State {}

    private final Maskwright maskwright;
    private final OpenInventory open;
    private final Grid grid;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(new Hidden());
    private final Latest reading = new Latest();

    Samples(Maskwright maskwright, OpenInventory open, Grid grid) {
        this.maskwright = maskwright;
        this.open = open;
        this.grid = grid;
        grid.selection().subscribe(this::follow);
        open.job().map(job -> job.connector().source()).subscribe((before, now) -> hide());
    }

    ObservableValue<State> state() {
        return state;
    }

    void toggle() {
        List<InventoryRow> selected = grid.selection().getValue();
        if (asked()) {
            hide();
        } else if (selected.size() == 1) {
            read(selected.get(0));
        }
    }

    void hide() {
        reading.forget();
        state.set(new Hidden());
    }

    private boolean asked() {
        return !(state.get() instanceof Hidden);
    }

    private void follow(List<InventoryRow> before, List<InventoryRow> now) {
        if (before.size() != 1
                || now.size() != 1
                || !before.get(0).column().equals(now.get(0).column())) {
            hide();
        } else if (asked() && !Objects.equals(before.get(0).mask(), now.get(0).mask())) {
            read(now.get(0));
        }
    }

    private void read(InventoryRow row) {
        Job job = open.job().getValue();
        state.set(new Reading());
        reading.ask(
                () -> ColumnSample.read(maskwright, job, row.column()),
                sample -> state.set(new Read(sample, row.mask() != null && sample.fault() == null)),
                failure -> state.set(new Failed(Wording.of(failure))));
    }
}
