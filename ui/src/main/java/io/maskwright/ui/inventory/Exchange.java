package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.inventory.Spreadsheets;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.ui.kit.Background;
import io.maskwright.ui.kit.Texts;
import io.maskwright.ui.kit.Tone;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Takes the inventory to a spreadsheet and back. */
final class Exchange {
    /** What a file would change, worked out from the given rows. */
    record Pending(Path file, List<InventoryRow> basis, Spreadsheets.Imported imported) {}

    private final OpenInventory open;
    private final Notices notices;

    Exchange(OpenInventory open, Notices notices) {
        this.open = open;
        this.notices = notices;
    }

    String suggestedName(String extension) {
        return open.job().getValue().name().replaceAll("[^\\p{L}\\p{N}_-]+", "-") + "-inventory." + extension;
    }

    void export(Path file) {
        Inventory inventory = open.inventory();
        Background.run(
                () -> Spreadsheets.export(inventory, file),
                () -> notices.done(Texts.get("inventory.done.exported", file.getFileName())),
                failure -> notices.failed("inventory.export.failed", failure));
    }

    /** Changes nothing: the changes go to {@code review}, which may then {@link #apply} them. */
    void read(Path file, Consumer<Pending> review) {
        Inventory inventory = open.inventory();
        List<InventoryRow> basis = open.rows().getValue();
        Background.run(
                () -> Spreadsheets.read(inventory, file),
                imported -> {
                    if (imported.changes().isEmpty()) {
                        notices.post(
                                Tone.ACCENT,
                                "inventory.import.nothing",
                                Texts.get(
                                                "inventory.import.nothing.text",
                                                file.getFileName(),
                                                String.join("\n", imported.warnings()))
                                        .strip());
                    } else {
                        review.accept(new Pending(file, basis, imported));
                    }
                },
                failure -> notices.failed("inventory.import.failed", failure));
    }

    void apply(Pending pending) {
        if (!pending.basis().equals(open.rows().getValue())) {
            notices.post(Tone.WARNING, "inventory.import.failed", Texts.get("inventory.import.overtaken"));
            return;
        }
        List<ColumnName> changed = pending.imported().changes().stream()
                .map(change -> change.after().column())
                .toList();
        open.edit(pending.imported().inventory(), changed);
        notices.done(Texts.get("inventory.done.imported", changed.size()));
    }
}
