package io.maskwright.core.inventory;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Review;
import io.maskwright.core.problem.Refusal;

/** Makes a discovered job run without a person's review, by taking every doubt for a yes. */
public final class Unreviewed {
    private static final String NO_ALGORITHM = "doubtful, and no algorithm fits it";

    private Unreviewed() {}

    /** Throws a {@link Refusal} that names each unreadable table, and each sensitive column that nothing can mask. */
    public static Job accept(Discovered discovered) {
        Objections objections = new Objections();
        discovered
                .unreadable()
                .forEach(
                        table -> objections.add(table.table() + " cannot be read or copied, so nothing is known of it. "
                                + "Leave it out with --exclude, or mend the cause: " + table.reason()));
        Inventory inventory = Inventory.of(discovered.job());
        inventory.rows(Decision.UNDECIDED).stream()
                .filter(row -> row.mask() == null && !row.review().assessment().doubtful())
                .forEach(
                        row -> objections.add(
                                row.column() + " looks like " + row.domain() + ", and no algorithm can mask it."
                                        + " Leave its table out with --exclude, or decide on it in a job that \"maskwright discover\" writes."));
        objections.refuseIfAny();
        return inventory
                .replacing(Unreviewed::accepted)
                .applyTo(discovered.job())
                .withRequireApproval(false);
    }

    private static InventoryRow accepted(InventoryRow row) {
        if (row.decision() != Decision.UNDECIDED) {
            return row;
        }
        return row.mask() != null
                ? row.with(Decision.PROPOSED, Review.Change.NONE)
                : new InventoryRow(
                        row.column(),
                        row.domain(),
                        null,
                        NO_ALGORITHM,
                        row.review().with(Decision.KEPT, Review.Change.NONE));
    }
}
