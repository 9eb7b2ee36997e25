package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.InventoryRow;
import java.util.Locale;

/** What the grid's lines are gathered under. */
enum Grouping {
    NONE,
    TABLE,
    DOMAIN,
    COLUMN;

    /** Empty for a row that has no domain. */
    String titleOf(InventoryRow row) {
        return switch (this) {
            case NONE -> "";
            case TABLE -> Field.TABLE.text(row);
            case DOMAIN -> Field.DOMAIN.text(row);
            case COLUMN -> Field.COLUMN.text(row).toLowerCase(Locale.ROOT);
        };
    }

    Grouping next() {
        return switch (this) {
            case NONE -> TABLE;
            case TABLE -> DOMAIN;
            case DOMAIN -> COLUMN;
            case COLUMN -> NONE;
        };
    }
}
