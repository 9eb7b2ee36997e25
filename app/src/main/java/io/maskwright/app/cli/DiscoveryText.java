package io.maskwright.app.cli;

import static java.util.stream.Collectors.joining;

import io.maskwright.app.terminal.Printable;
import io.maskwright.app.terminal.Words;
import io.maskwright.core.inventory.Discovered;
import io.maskwright.core.inventory.Inventories;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.inventory.RowChange;
import io.maskwright.core.inventory.SourceChanges;
import io.maskwright.core.job.Decision;
import io.maskwright.core.problem.Counted;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Words what discovery found. */
final class DiscoveryText {
    private DiscoveryText() {}

    static String created(Path file, Discovered found) {
        Inventory inventory = Inventory.of(found.job());
        return InventoryText.paragraphs(
                InventoryText.table("Proposed", inventory.rows(Decision.PROPOSED)),
                InventoryText.table("Undecided", inventory.rows(Decision.UNDECIDED)),
                unreadable(found),
                "Wrote " + file + ": " + Counted.of(found.tables().size(), "table") + " and "
                        + Counted.of(found.job().relationships().size(), "undeclared relationship") + ".\n"
                        + InventoryText.standing(file, found.job()));
    }

    static String updated(Inventories.Saved saved, Discovered found) {
        SourceChanges changes = found.changes();
        Path file = saved.document().file();
        return InventoryText.paragraphs(
                list("New tables", changes.newTables()),
                list("Removed tables", changes.removedTables()),
                list("Left out, since \"unlisted_tables\" is \"skip\"", changes.leftOutTables()),
                list("New columns", changes.newColumns()),
                list("Removed columns", changes.removedColumns()),
                list(
                        "Changed columns",
                        changes.changedColumns().stream()
                                .map(DiscoveryText::changed)
                                .toList()),
                InventoryText.table("Undecided", Inventory.of(found.job()).rows(Decision.UNDECIDED)),
                unreadable(found),
                saved.earlierVersion()
                                .map(earlier -> "Updated " + file + ". Its earlier version is " + earlier)
                                .orElse("Nothing has changed in " + file + ".")
                        + "\n" + InventoryText.standing(file, found.job()));
    }

    private static String changed(RowChange change) {
        InventoryRow row = change.after();
        String what = switch (row.review().changed()) {
            case TYPE ->
                "was " + change.before().review().definition().type() + ", is now "
                        + row.review().definition().type();
            case SENSITIVE -> "now looks like " + Objects.toString(row.domain(), "personal data");
            case JOINED -> "is joined by keys to a column that is masked differently";
            case UNREADABLE -> "could not be read";
            case NEW, NONE -> "has a new type";
        };
        return row.column() + " " + what + " (" + Words.of(row.decision()) + ")";
    }

    private static String unreadable(Discovered found) {
        return list(
                "Not read",
                found.unreadable().stream()
                        .map(table -> table.table() + ": " + table.reason())
                        .toList());
    }

    private static String list(String title, List<?> items) {
        return items.isEmpty()
                ? ""
                : items.stream()
                        .map(item -> "  " + Printable.line(item.toString()))
                        .collect(joining("\n", title + ":\n", ""));
    }
}
