package io.maskwright.core.inventory;

import static java.util.stream.Collectors.toMap;

import io.maskwright.core.discovery.ColumnProfile;
import io.maskwright.core.discovery.ColumnProfile.Verdict;
import io.maskwright.core.discovery.Profile;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Review;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The row that each column gets from discovery alone, before any earlier decision is considered. */
final class FreshRows {
    private final Catalog catalog;
    private final Map<ColumnName, ColumnProfile> profiles;
    private final Map<TableName, String> unreadable;

    FreshRows(Catalog catalog, Profile profile) {
        this.catalog = catalog;
        profiles = profile.columns().stream().collect(toMap(ColumnProfile::column, Function.identity()));
        unreadable = profile.unreadable().stream()
                .collect(toMap(Profile.Unreadable::table, Profile.Unreadable::reason, (first, second) -> first));
    }

    /** The columns whose values travel, and so need a decision. */
    static List<Column> decidable(Table table) {
        return table.columns().stream()
                .filter(column -> column.role() == Column.Role.DATA || column.role() == Column.Role.SEARCH_INDEX)
                .toList();
    }

    /** A full-text index of known origin is rebuilt if that is masked, and otherwise holds only words that are kept. */
    static boolean followsItsInputs(Column column) {
        return column.role() == Column.Role.SEARCH_INDEX && !column.inputs().isEmpty();
    }

    InventoryRow row(Table table, Column column) {
        ColumnName name = new ColumnName(table.name(), column.name());
        Review.Definition definition = new Review.Definition(column.type().declared(), key(table, column), null);
        return assess(table, column, name).withDefinition(definition);
    }

    private InventoryRow assess(Table table, Column column, ColumnName name) {
        ColumnProfile profile = profiles.get(name);
        boolean flagged = profile != null && profile.verdict() != Verdict.NOTHING_FOUND;
        String obstacle = unreadable.get(table.name());
        if (obstacle != null) {
            InventoryRow byStructure = profile != null && flagged ? found(profile) : nothingFound(name, List.of());
            return doubtful(name, byStructure.domain(), byStructure.mask(), "The table was not read: " + obstacle)
                    .with(Decision.UNDECIDED, Review.Change.UNREADABLE);
        }
        if (followsItsInputs(column)) {
            return nothingFound(
                    name,
                    List.of("a full-text index that is rebuilt when " + String.join(" or ", column.inputs())
                            + " is masked"));
        }
        if (profile == null) {
            return doubtful(name, null, null, "discovery did not examine it");
        }
        if (flagged) {
            return found(profile);
        }
        if (mayIndexFlaggedWords(table, column)) {
            String algorithm = column.role() == Column.Role.SEARCH_INDEX ? "Null" : "Text";
            Mask mask = algorithm.equals("Null") && !column.nullable() ? null : new Mask(algorithm, Map.of(), null);
            return doubtful(name, null, mask, "a full-text index that may hold the words of flagged columns");
        }
        return nothingFound(name, List.of());
    }

    /** A fed column that has a namesake in the feeding table shares that one's mask instead. */
    private boolean mayIndexFlaggedWords(Table table, Column column) {
        return (column.role() == Column.Role.SEARCH_INDEX && hasFlaggedColumn(table))
                || table.fedBy().stream()
                        .flatMap(feeder -> catalog.table(feeder).stream())
                        .anyMatch(feeder -> feeder.columnNames().stream().noneMatch(column.name()::equalsIgnoreCase)
                                && hasFlaggedColumn(feeder));
    }

    private boolean hasFlaggedColumn(Table table) {
        return table.columnNames().stream()
                .map(column -> profiles.get(new ColumnName(table.name(), column)))
                .anyMatch(profile -> profile != null && profile.verdict() != Verdict.NOTHING_FOUND);
    }

    private static InventoryRow found(ColumnProfile profile) {
        Mask mask = profile.proposal() == null ? null : Masks.of(profile.proposal());
        boolean doubtful = profile.verdict() == Verdict.DOUBTFUL;
        // Two digits, so that a new sample seldom shows in a diff.
        double confidence = Math.round(profile.confidence() * 100) / 100.0;
        return row(
                profile.column(),
                profile.domain(),
                mask,
                doubtful || mask == null ? Decision.UNDECIDED : Decision.PROPOSED,
                new Review.Assessment(confidence, doubtful, profile.evidence()));
    }

    private static InventoryRow doubtful(
            ColumnName name, @Nullable String domain, @Nullable Mask mask, String evidence) {
        return row(name, domain, mask, Decision.UNDECIDED, new Review.Assessment(null, true, List.of(evidence)));
    }

    private static InventoryRow nothingFound(ColumnName name, List<String> evidence) {
        return row(name, null, null, Decision.NOTHING_FOUND, new Review.Assessment(null, false, evidence));
    }

    private static InventoryRow row(
            ColumnName name,
            @Nullable String domain,
            @Nullable Mask mask,
            Decision decision,
            Review.Assessment assessment) {
        return new InventoryRow(
                name,
                domain,
                mask,
                null,
                new Review(decision, Review.Change.NONE, Review.Definition.UNKNOWN, assessment));
    }

    private static Review.Key key(Table table, Column column) {
        if (table.primaryKey().contains(column.name())) {
            return Review.Key.PRIMARY;
        }
        if (table.foreignKeys().stream().anyMatch(key -> key.columns().contains(column.name()))) {
            return Review.Key.FOREIGN;
        }
        boolean unique = table.constraints().stream()
                .anyMatch(constraint ->
                        constraint.unique() && constraint.columns().contains(column.name()));
        return unique ? Review.Key.UNIQUE : Review.Key.NONE;
    }
}
