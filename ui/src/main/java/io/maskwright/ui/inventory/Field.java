package io.maskwright.ui.inventory;

import io.maskwright.core.inventory.InventoryRow;
import java.util.Comparator;
import java.util.Objects;

/** The grid's columns, which are called fields here since its rows are a database's columns. */
enum Field {
    TABLE(120),
    COLUMN(136),
    TYPE(76),
    KEY(60),
    DOMAIN(104),
    CONFIDENCE(82),
    ALGORITHM(100),
    DECISION(120);

    private final int width;

    Field(int width) {
        this.width = width;
    }

    int width() {
        return width;
    }

    String text(InventoryRow row) {
        return switch (this) {
            case TABLE -> row.column().table().toString();
            case COLUMN -> row.column().column();
            case TYPE -> Objects.toString(row.review().definition().type(), "");
            case KEY -> Words.of(row.review().definition().key());
            case DOMAIN -> Objects.toString(row.domain(), "");
            case CONFIDENCE -> Words.percent(row.review().assessment().confidence());
            case ALGORITHM -> row.mask() == null ? "" : row.mask().algorithm();
            case DECISION -> Words.of(row.decision());
        };
    }

    Comparator<InventoryRow> order() {
        return switch (this) {
            case CONFIDENCE ->
                Comparator.comparingDouble(row ->
                        Objects.requireNonNullElse(row.review().assessment().confidence(), 0.0));
            case DECISION -> Comparator.comparingInt(row -> DecisionLook.ORDER.indexOf(row.decision()));
            default -> Comparator.comparing(this::text, String.CASE_INSENSITIVE_ORDER);
        };
    }
}
