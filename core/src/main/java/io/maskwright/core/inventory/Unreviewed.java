package io.maskwright.core.inventory;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Review;
import io.maskwright.core.problem.Refusal;

/** Makes a discovered job run without a person's review, by taking every doubt for a yes. */
public final class Unreviewed {

    private Unreviewed() {}

    /** Throws a {@link Refusal} that names each unreadable table, and each flagged column that nothing can mask. */
    public static Job accept(Discovered discovered) {
        Objections objections = new Objections();
        discovered
                .unreadable()
                .forEach(
                        table -> objections.add(table.table() + " cannot be read or copied, so nothing is known of it. "
                                + "Leave it out with --exclude, or mend the cause: " + table.reason()));
        Inventory inventory = Inventory.of(discovered.job());
        inventory.rows(Decision.UNDECIDED).stream()
                .filter(row -> row.mask() == null && !merelyNew(row))
                .forEach(
                        row -> objections.add(
                                row.column() + (row.review().assessment().doubtful() ? " may be " : " looks like ")
                                        + requireNonNullElse(row.domain(), "personal data")
                                        + ", and no algorithm can mask it."
                                        + " Leave its table out with --exclude, or decide on it in a job that \"maskwright discover\" writes."));
        objections.refuseIfAny();
        return inventory
                .replacing(Unreviewed::accepted)
                .applyTo(discovered.job())
                .withRequireApproval(false);
    }

    private static InventoryRow accepted(InventoryRow row) {
        return row.decision() == Decision.UNDECIDED
                ? row.with(row.mask() == null ? Decision.NOTHING_FOUND : Decision.PROPOSED, Review.Change.NONE)
                : row;
    }

    /** An update asks about every new column, even one in which it found nothing. */
    private static boolean merelyNew(InventoryRow row) {
        return row.review().changed() == Review.Change.NEW && !row.flagged();
    }
}
