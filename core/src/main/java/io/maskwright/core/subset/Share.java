package io.maskwright.core.subset;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.problem.Counted;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.List;

/**
 * The rows that one table gets, and why.
 *
 * @param exact false for the estimate of a large table that is copied whole
 * @param reasons each row counts under the first reason that brought it
 */
public record Share(TableName table, Reach.Role role, long rows, boolean exact, List<Reason> reasons) {
    /** The words follow the number of rows, and quote neither a value nor the job's condition. */
    public record Reason(Reach.Role kind, String words, long rows) {}

    /** Whether the subset starts from any of its rows. */
    public boolean started() {
        return reasons.stream().anyMatch(reason -> reason.kind() == Reach.Role.START);
    }

    /** As in "1,200 rows". */
    public String amount() {
        return (exact ? "" : "about ") + Counted.of(rows, "row");
    }

    public String why() {
        if (reasons.size() > 1) {
            return reasons.stream()
                    .map(reason -> Counted.number(reason.rows()) + " " + reason.words())
                    .collect(joining("; "));
        }
        return !reasons.isEmpty()
                ? reasons.get(0).words()
                : switch (role) {
                    case START -> "as none is chosen to start from";
                    case BELONGS -> "as none belongs to a row of the subset";
                    case REFERENCED -> "as no row of the copy references one";
                    case WHOLE -> "all that it has, as the subset does not reach it";
                };
    }

    /** As in "orders (customer_id)". */
    public static String referrer(ForeignKey link) {
        return link.table() + " (" + String.join(", ", link.columns()) + ")";
    }
}
