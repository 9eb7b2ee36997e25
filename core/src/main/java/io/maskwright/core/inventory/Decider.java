package io.maskwright.core.inventory;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.ColumnName;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns choices into rows, so that every key group ends with one mask or none. */
record Decider(Inventory inventory, KeyGroups groups, Function<ColumnName, String> place, Objections objections) {

    Map<ColumnName, InventoryRow> decide(List<Choice> choices) {
        Map<ColumnName, InventoryRow> decided = new HashMap<>();
        choices.stream()
                .map(this::chosen)
                .collect(groupingBy(row -> groups.of(row.column()).get(0), LinkedHashMap::new, toList()))
                .values()
                .forEach(chosen -> decideGroup(chosen, decided));
        return decided;
    }

    private void decideGroup(List<InventoryRow> chosen, Map<ColumnName, InventoryRow> decided) {
        InventoryRow leader = Collections.max(chosen, Comparator.comparingInt(Decider::weight));
        for (InventoryRow row : chosen) {
            if (weight(row) < weight(leader)) {
                continue;
            }
            if (row.decision() != Decision.UNDECIDED && !Masks.alike(row.mask(), leader.mask())) {
                object(
                        row,
                        "is joined by keys to " + leader.column()
                                + ", so both need the same algorithm, or both must be kept.");
            }
            decided.put(row.column(), checked(row));
        }
        for (ColumnName member : groups.of(leader.column())) {
            decided.computeIfAbsent(member, follower -> following(inventory.row(follower), leader));
        }
    }

    private InventoryRow chosen(Choice choice) {
        InventoryRow row = inventory.row(choice.column());
        Mask mask = choice.decision().copiesInClear() ? null : choice.mask();
        String reason =
                mask != null || choice.reason() == null || choice.reason().isBlank() ? null : choice.reason();
        return new InventoryRow(
                row.column(),
                choice.domain() == null ? row.domain() : choice.domain(),
                mask,
                reason,
                reviewed(row, choice.decision()));
    }

    private InventoryRow following(InventoryRow row, InventoryRow leader) {
        Mask mask = leader.mask();
        if (mask != null) {
            InventoryRow masked = row.sharing(mask);
            return row.decision() == Decision.CONFIRMED && leader.decision() == Decision.PROPOSED && masked.equals(row)
                    ? row
                    : masked.with(
                            leader.decision(), reviewed(row, leader.decision()).changed());
        }
        if (leader.decision() == Decision.UNDECIDED) {
            return row.with(Decision.UNDECIDED, row.review().changed());
        }
        if (row.decision().copiesInClear()) {
            return row;
        }
        InventoryRow kept =
                new InventoryRow(row.column(), row.domain(), null, leader.reason(), reviewed(row, Decision.KEPT));
        if (kept.lacksReason() && !leader.lacksReason()) {
            object(
                    leader,
                    "is joined by keys to " + row.column() + ", which is flagged, so keeping them needs a reason.");
        }
        return kept;
    }

    private InventoryRow checked(InventoryRow row) {
        Mask mask = row.mask();
        if (mask != null) {
            try {
                Algorithms.resolve(mask.algorithm(), mask.parameters(), mask.dateFormat());
            } catch (MaskwrightException invalid) {
                object(row, "cannot be masked so. " + invalid.getMessage());
            }
        } else if (row.decision().masks()) {
            object(row, "has no algorithm. Choose one, or decide \"kept\" to copy it as it is.");
        } else if (row.decision() == Decision.NOTHING_FOUND && row.flagged()) {
            object(row, "is flagged, so it cannot be \"nothing found\". Mask it, or keep it with a reason.");
        } else if (row.lacksReason()) {
            object(
                    row,
                    "is flagged" + (row.domain() == null ? "" : " as " + row.domain())
                            + ", so keeping it needs a reason.");
        }
        return row;
    }

    private void object(InventoryRow row, String message) {
        objections.add(place.apply(row.column()) + row.column() + " " + message);
    }

    private static Review reviewed(InventoryRow row, Decision decision) {
        return row.review()
                .with(decision, decision == Decision.UNDECIDED ? row.review().changed() : Review.Change.NONE);
    }

    private static int weight(InventoryRow row) {
        return switch (row.decision()) {
            case CONFIRMED, KEPT -> 3;
            case PROPOSED -> 2;
            case UNDECIDED -> 1;
            case NOTHING_FOUND -> 0;
        };
    }
}
