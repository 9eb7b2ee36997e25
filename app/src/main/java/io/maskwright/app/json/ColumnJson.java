package io.maskwright.app.json;

import io.maskwright.core.inventory.InventoryRow;
import io.maskwright.core.inventory.RowChange;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.schema.ColumnName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of an inventory. */
public record ColumnJson(
        ColumnName name,
        Decision decision,
        @Nullable Mask mask,
        @Nullable String reason,
        @Nullable String domain,
        @Nullable Double confidence,
        List<String> evidence,
        @Nullable String type,
        Review.Change changed) {

    public record Change(ColumnJson before, ColumnJson after) {
        public static Change of(RowChange change) {
            return new Change(ColumnJson.of(change.before()), ColumnJson.of(change.after()));
        }
    }

    static ColumnJson of(InventoryRow row) {
        Review review = row.review();
        return new ColumnJson(
                row.column(),
                row.decision(),
                row.mask(),
                row.reason(),
                row.domain(),
                review.assessment().confidence(),
                review.assessment().evidence(),
                review.definition().type(),
                review.changed());
    }
}
