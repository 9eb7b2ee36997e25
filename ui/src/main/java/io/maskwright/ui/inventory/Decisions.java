package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.job.Decision;
import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Decides on columns, each time as one step that can be undone. */
final class Decisions {
    private final OpenInventory open;
    private final Grid grid;
    private final Notices notices;

    Decisions(OpenInventory open, Grid grid, Notices notices) {
        this.open = open;
        this.grid = grid;
        this.notices = notices;
    }

    /** Agrees with what the selected rows show. An undecided one that suggests no algorithm shows nothing to agree with. */
    void confirm() {
        List<InventoryRow> selected = grid.selection().getValue();
        List<ColumnName> suggested = selected.stream()
                .filter(row -> row.decision() != Decision.UNDECIDED || row.mask() != null)
                .map(InventoryRow::column)
                .toList();
        grid.thenAdvance(() -> decide("confirmed", suggested, inventory -> inventory.confirm(suggested)));
        if (suggested.size() < selected.size()) {
            notices.post(
                    Tone.ACCENT,
                    "inventory.unsuggested",
                    Texts.get("inventory.unsuggested.text", selected.size() - suggested.size()));
        }
    }

    /** A column that has this algorithm already keeps its parameters. */
    void mask(List<ColumnName> columns, Algorithm algorithm) {
        Mask plain = new Mask(algorithm.name(), Map.of(), null);
        decide("masked", columns, inventory -> {
            Set<ColumnName> others = new HashSet<>(open.withFollowers(columns.stream()
                    .filter(column ->
                            !Field.ALGORITHM.text(inventory.row(column)).equals(algorithm.name()))
                    .toList()));
            return inventory
                    .mask(columns.stream().filter(others::contains).toList(), plain)
                    .confirm(columns);
        });
    }

    void tune(List<ColumnName> columns, Mask mask) {
        decide("masked", columns, inventory -> inventory.mask(columns, mask));
    }

    boolean needReason(List<ColumnName> columns) {
        return open.withFollowers(columns).stream().map(open.inventory()::row).anyMatch(InventoryRow::flagged);
    }

    void keep(List<ColumnName> columns, @Nullable String reason) {
        decide("kept", columns, inventory -> inventory.keep(columns, reason));
    }

    void reopen() {
        List<ColumnName> columns = grid.selectedColumns();
        decide("reopened", columns, inventory -> inventory.reopen(columns));
    }

    void undo() {
        showTravel(open.undo(), "inventory.done.undone");
    }

    void redo() {
        showTravel(open.redo(), "inventory.done.redone");
    }

    void goToUndecided(int direction) {
        if (!grid.goToUndecided(direction)) {
            notices.done(Texts.get("inventory.done.allDecided"));
        }
    }

    private void showTravel(List<ColumnName> columns, String key) {
        if (!columns.isEmpty()) {
            grid.reveal(columns);
            notices.done(Texts.get(key, columns.size()));
        }
    }

    private boolean decide(String deed, List<ColumnName> columns, UnaryOperator<Inventory> decision) {
        if (columns.isEmpty()) {
            return false;
        }
        try {
            open.edit(decision.apply(open.inventory()), columns);
        } catch (MaskwrightException refused) {
            notices.failed("inventory.refused", refused);
            return false;
        }
        notices.done(
                Texts.get("inventory.done." + deed, open.withFollowers(columns).size()));
        return true;
    }
}
