package io.maskwright.core.inventory;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import org.jspecify.annotations.Nullable;

/**
 * One column of the inventory.
 *
 * @param column with an empty schema where the job names none
 * @param mask as the job spells it; for an undecided column, a suggestion
 * @param reason why it is kept
 */
public record InventoryRow(
        ColumnName column,
        @Nullable String domain,
        @Nullable Mask mask,
        @Nullable String reason,
        Review review) {

    static InventoryRow of(TableName table, TableEntry.Line line) {
        return new InventoryRow(
                new ColumnName(table, line.fieldName()),
                line.domainName(),
                line instanceof TableEntry.ColumnRule rule ? Masks.of(rule) : null,
                line instanceof TableEntry.Kept kept ? kept.reason() : null,
                line.review());
    }

    public Decision decision() {
        return review.decision();
    }

    /** Whether it has changed in the source since a person last reviewed it. */
    public boolean changed() {
        return review.changed() != Review.Change.NONE;
    }

    /** Whether keeping it needs a reason. */
    public boolean flagged() {
        return review.flags(domain);
    }

    boolean lacksReason() {
        return line() instanceof TableEntry.Kept kept && kept.lacksReason();
    }

    TableEntry.Line line() {
        return mask == null
                ? new TableEntry.Kept(column.column(), domain, reason, review)
                : new TableEntry.ColumnRule(
                        column.column(),
                        domain,
                        mask.algorithm(),
                        mask.dateFormat(),
                        mask.parameters(),
                        mask.options(),
                        review);
    }

    InventoryRow with(Decision decision, Review.Change change) {
        return new InventoryRow(column, domain, mask, reason, review.with(decision, change));
    }

    InventoryRow withMask(@Nullable Mask other) {
        return new InventoryRow(column, domain, other, null, review);
    }

    InventoryRow withDefinition(Review.Definition definition) {
        return new InventoryRow(
                column,
                domain,
                mask,
                reason,
                new Review(decision(), review.changed(), definition, review.assessment()));
    }

    /** Columns that share a mask may each spell their dates in their own way. */
    InventoryRow sharing(Mask shared) {
        return Masks.alike(mask, shared) ? this : withMask(shared);
    }
}
