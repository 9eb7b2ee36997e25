package io.maskwright.core.plan;

import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.Source;
import io.maskwright.core.discovery.ColumnProfile;
import io.maskwright.core.discovery.Domains;
import io.maskwright.core.discovery.Profile;
import io.maskwright.core.discovery.ProfileRequest;
import io.maskwright.core.discovery.Profiler;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Asks discovery which columns look personal, among those that a job would leave in clear without having decided to.
 *
 * @param workspace holds the user's own domains
 */
public record Suspects(Path workspace, MaskingKey key) {
    /** Refuses such a column of the source, as {@code unlisted_columns: profile} asks. */
    void checkUnlisted(Source source, Catalog catalog, Set<ColumnName> unlisted, Findings findings) {
        Profile profile = profile(
                source,
                catalog,
                unlisted.stream()
                        .map(ColumnName::table)
                        .distinct()
                        .flatMap(name -> catalog.table(name).stream())
                        .toList());
        flagged(profile)
                .filter(column -> unlisted.contains(column.column()))
                .forEach(column -> findings.fail(
                        Decisions.CHECK,
                        column.column()
                                + (column.verdict() == ColumnProfile.Verdict.SENSITIVE ? " looks like " : " may be ")
                                + column.domain()
                                + ", and the job has no decision on it. "
                                + String.join(". ", column.evidence())
                                        .replace("..", ".")
                                        .replaceFirst("\\.?$", ".")
                                + " " + Advice.ADD_COLUMN + "."));
        profile.unreadable()
                .forEach(table -> findings.fail(
                        Decisions.CHECK,
                        "The unlisted columns of " + table.table() + " could not be profiled: " + table.reason()));
    }

    /** The columns that look personal in each of a target's tables. One that cannot be read is judged by its structure. */
    Map<TableName, List<String>> in(Database target, Catalog catalog, List<Table> tables) {
        return flagged(profile(target, catalog, tables))
                .map(ColumnProfile::column)
                .collect(groupingBy(
                        ColumnName::table, TreeMap::new, Collectors.mapping(ColumnName::column, Collectors.toList())));
    }

    private Profile profile(Database database, Catalog catalog, List<Table> tables) {
        return tables.isEmpty()
                ? new Profile(List.of(), List.of(), List.of())
                : new Profiler(Domains.load(workspace), key)
                        .profile(
                                database,
                                new ProfileRequest(catalog, tables, Set.of(), true, List.of(), Map.of(), false),
                                done -> {});
    }

    private static Stream<ColumnProfile> flagged(Profile profile) {
        return profile.columns().stream().filter(column -> column.verdict() != ColumnProfile.Verdict.NOTHING_FOUND);
    }
}
