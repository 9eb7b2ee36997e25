package io.maskwright.core.inventory;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.job.Review.Change;
import java.util.Objects;

/** Says whether a column's earlier decision still holds, given what discovery sees now. */
record Reconsidering(InventoryRow earlier, InventoryRow fresh) {

    InventoryRow outcome() {
        String earlierType = earlier.review().definition().type();
        if (earlierType != null
                && !earlierType.equalsIgnoreCase(fresh.review().definition().type())) {
            return reopened(Change.TYPE);
        }
        if (earlier.decision() == Decision.UNDECIDED) {
            // Only the table's being unreadable stood in the way of an ordinary verdict.
            return earlier.review().changed() == Change.UNREADABLE
                    ? fresh
                    : reopened(earlier.review().changed());
        }
        if (fresh.review().changed() == Change.UNREADABLE) {
            return earlier.decision() == Decision.NOTHING_FOUND ? fresh : unchanged();
        }
        boolean alarming = earlier.decision().copiesInClear() && looksWorse();
        if (earlierType != null) {
            return alarming ? reopened(Change.SENSITIVE) : unchanged();
        }
        // Nothing records how the column looked when this line was written, so a reason is taken at its word.
        InventoryRow recorded =
                recorded(alarming ? Change.SENSITIVE : earlier.review().changed());
        return alarming && recorded.lacksReason() ? reopened(Change.SENSITIVE) : recorded;
    }

    private boolean looksWorse() {
        if (!earlier.flagged()) {
            return fresh.flagged();
        }
        boolean sensitive = fresh.flagged() && !fresh.review().assessment().doubtful();
        return sensitive
                && (earlier.review().assessment().doubtful() || !Objects.equals(earlier.domain(), fresh.domain()));
    }

    /** The evidence stays that on which the decision was made. */
    private InventoryRow unchanged() {
        return earlier.withDefinition(fresh.review().definition());
    }

    private InventoryRow recorded(Change change) {
        return new InventoryRow(
                fresh.column(),
                earlier.domain() == null ? fresh.domain() : earlier.domain(),
                earlier.mask(),
                earlier.reason(),
                fresh.review().with(earlier.decision(), change));
    }

    /** An algorithm that a person chose remains the suggestion, and a flag is never lost by looking again. */
    private InventoryRow reopened(Change change) {
        boolean keepsMask = earlier.mask() != null && (earlier.decision() != Decision.PROPOSED || fresh.mask() == null);
        InventoryRow evidence = fresh.flagged() || !earlier.flagged() ? fresh : earlier;
        return new InventoryRow(
                fresh.column(),
                evidence.domain(),
                keepsMask ? earlier.mask() : fresh.mask(),
                keepsMask || fresh.mask() != null ? null : earlier.reason(),
                new Review(
                        Decision.UNDECIDED,
                        change,
                        fresh.review().definition(),
                        evidence.review().assessment()));
    }
}
