package io.maskwright.core.inventory;

/** One column before and after an edit. */
public record RowChange(InventoryRow before, InventoryRow after) {}
