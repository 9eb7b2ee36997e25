package io.maskwright.core.inventory;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Joins;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** Writes into the rows what keys and inheritance imply, so that the inventory shows what a run will do. */
record SharedMasks(Map<ColumnName, InventoryRow> rows, Joins joins) {

    /** @param followsUnasked whether a column, given second, takes the mask of the first without being reopened */
    void spread(BiPredicate<ColumnName, ColumnName> followsUnasked) {
        List<InventoryRow> leaders = rows.values().stream()
                .filter(row -> row.mask() != null)
                .sorted(Comparator.comparing(row -> !row.decision().masks()))
                .toList();
        Set<ColumnName> reached = new HashSet<>();
        for (InventoryRow leader : leaders) {
            Mask mask = leader.mask();
            if (mask == null || !reached.add(leader.column())) {
                continue;
            }
            for (ColumnName column : joins.covered(leader.column())) {
                if (reached.add(column)) {
                    boolean unasked = followsUnasked.test(leader.column(), column);
                    rows.computeIfPresent(column, (unused, row) -> following(row, leader, mask, unasked));
                }
            }
        }
    }

    /** Names each key group after a primary key in it, so that decisions can follow it without the database. */
    void recordGroups() {
        KeyGroups groups = new KeyGroups();
        Set<ColumnName> reached = new HashSet<>();
        for (ColumnName column : rows.keySet()) {
            if (!reached.contains(column)) {
                List<ColumnName> covered =
                        joins.covered(column).stream().filter(rows::containsKey).toList();
                reached.addAll(covered);
                groups.join(covered);
            }
        }
        for (InventoryRow row : List.copyOf(rows.values())) {
            List<ColumnName> group = groups.of(row.column());
            if (group.get(0).equals(row.column())) {
                String label = group.size() == 1 ? null : label(group);
                group.forEach(member -> rows.computeIfPresent(
                        member,
                        (unused, own) -> own.withDefinition(new Review.Definition(
                                own.review().definition().type(),
                                own.review().definition().key(),
                                label))));
            }
        }
    }

    private String label(List<ColumnName> group) {
        return group.stream()
                .map(rows::get)
                .min(Comparator.comparing((InventoryRow row) ->
                                keyOrder(row.review().definition().key()))
                        .thenComparing(row -> row.column().toString()))
                .orElseThrow()
                .column()
                .toString();
    }

    private static int keyOrder(Review.Key key) {
        return List.of(Review.Key.PRIMARY, Review.Key.UNIQUE, Review.Key.FOREIGN, Review.Key.NONE)
                .indexOf(key);
    }

    private static InventoryRow following(InventoryRow row, InventoryRow leader, Mask mask, boolean unasked) {
        Decision decision = row.decision();
        if (decision.masks() && Masks.alike(row.mask(), mask)) {
            return row;
        }
        if (decision == Decision.KEPT && leader.decision() == Decision.UNDECIDED) {
            // A mere suggestion overrules nobody. Deciding either column settles both.
            return row;
        }
        if (unasked) {
            return row.sharing(mask).with(leader.decision(), row.review().changed());
        }
        return row.sharing(mask)
                .with(
                        Decision.UNDECIDED,
                        decision == Decision.UNDECIDED || row.changed()
                                ? row.review().changed()
                                : Review.Change.JOINED);
    }
}
