package io.maskwright.core.plan;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.Source;
import io.maskwright.core.discovery.ColumnProfile;
import io.maskwright.core.discovery.Domain;
import io.maskwright.core.discovery.Domains;
import io.maskwright.core.discovery.Profile;
import io.maskwright.core.discovery.ProfileRequest;
import io.maskwright.core.discovery.Profiler;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.masking.MaskingKey;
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
 * @param justDiscovered whether the job was made for this run, so that another look would find the same
 */
public record Suspects(Path workspace, MaskingKey key, boolean justDiscovered) {
    /** Refuses such a column of the source, as {@code unlisted_columns: profile} asks. */
    void checkUnlisted(Source source, Catalog catalog, Set<ColumnName> unlisted, Findings findings) {
        Profile profile = profile(source, catalog, tablesOf(unlisted, catalog), DiscoverySettings.DEFAULT);
        refuse(profile, unlisted, "and the job has no decision on it", findings);
        profile.unreadable()
                .forEach(table -> findings.fail(
                        Decisions.CHECK,
                        "The unlisted columns of " + table.table() + " could not be profiled: " + table.reason()));
    }

    /** Data changes under a job that runs for years: a column that was empty may hold addresses by now. */
    void checkUnsuspected(
            Source source, Catalog catalog, Set<ColumnName> columns, DiscoverySettings settings, Findings findings) {
        if (!justDiscovered) {
            refuse(
                    profile(source, catalog, tablesOf(columns, catalog), settings),
                    columns,
                    "though discovery once found nothing in it",
                    findings);
        }
    }

    private static List<Table> tablesOf(Set<ColumnName> columns, Catalog catalog) {
        return columns.stream()
                .map(ColumnName::table)
                .distinct()
                .flatMap(name -> catalog.table(name).stream())
                .toList();
    }

    private static void refuse(Profile profile, Set<ColumnName> columns, String why, Findings findings) {
        flagged(profile)
                .filter(column -> columns.contains(column.column()))
                .forEach(
                        column -> findings.fail(
                                Decisions.CHECK,
                                column.column()
                                        + (column.verdict() == ColumnProfile.Verdict.SENSITIVE
                                                ? " looks like "
                                                : " may be ")
                                        + column.domain() + ", " + why + ". "
                                        + String.join(". ", column.evidence())
                                                .replace("..", ".")
                                                .replaceFirst("\\.?$", ".")
                                        + " Mask it or list it under \"kept\"; \"maskwright discover --update JOB\" proposes a mask."));
    }

    /** The columns that look personal in each of a target's tables. One that cannot be read is judged by its structure. */
    Map<TableName, List<String>> in(Database target, Catalog catalog, List<Table> tables) {
        return flagged(profile(target, catalog, tables, DiscoverySettings.DEFAULT))
                .map(ColumnProfile::column)
                .collect(groupingBy(
                        ColumnName::table, TreeMap::new, Collectors.mapping(ColumnName::column, Collectors.toList())));
    }

    private Profile profile(Database database, Catalog catalog, List<Table> tables, DiscoverySettings settings) {
        if (tables.isEmpty()) {
            return new Profile(List.of(), List.of(), List.of());
        }
        Domains domains = Domains.load(workspace);
        Set<String> sought = domains.all().stream()
                .map(Domain::name)
                .filter(name -> settings.domains().stream().anyMatch(name::equalsIgnoreCase))
                .collect(toSet());
        return new Profiler(domains, key)
                .profile(
                        database,
                        new ProfileRequest(catalog, tables, sought, settings.sample(), List.of(), Map.of(), false),
                        done -> {});
    }

    private static Stream<ColumnProfile> flagged(Profile profile) {
        return profile.columns().stream().filter(column -> column.verdict() != ColumnProfile.Verdict.NOTHING_FOUND);
    }
}
