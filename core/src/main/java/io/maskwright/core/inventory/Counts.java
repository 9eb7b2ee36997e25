package io.maskwright.core.inventory;

import io.maskwright.core.job.Decision;
import java.util.List;

/** How many columns have each decision. */
public record Counts(int proposed, int confirmed, int kept, int nothingFound, int undecided) {
    static Counts of(List<InventoryRow> rows) {
        return new Counts(
                count(rows, Decision.PROPOSED),
                count(rows, Decision.CONFIRMED),
                count(rows, Decision.KEPT),
                count(rows, Decision.NOTHING_FOUND),
                count(rows, Decision.UNDECIDED));
    }

    public int total() {
        return proposed + confirmed + kept + nothingFound + undecided;
    }

    private static int count(List<InventoryRow> rows, Decision decision) {
        return (int) rows.stream().filter(row -> row.decision() == decision).count();
    }
}
