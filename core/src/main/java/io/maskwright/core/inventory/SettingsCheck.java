package io.maskwright.core.inventory;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.discovery.Domain;
import io.maskwright.core.discovery.Domains;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.problem.Advice;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Catches a slip in discovery's settings, which could otherwise narrow it, or fail to, in silence. */
final class SettingsCheck {
    private static final String CHECK = "Discovery";

    private SettingsCheck() {}

    static Set<String> domainNames(DiscoverySettings settings, Domains domains) {
        List<String> known = domains.all().stream().map(Domain::name).toList();
        return settings.domains().stream()
                .map(typed -> known.stream()
                        .filter(typed::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(() -> new UsageException("There is no domain \"" + typed + "\"."
                                + NearMatch.hint(typed, known) + " \"maskwright domains\" lists them.")))
                .collect(toSet());
    }

    /** Returns warnings. A schema or a pattern that a job has saved may well have lost its tables since. */
    static List<String> against(Catalog source, DiscoverySettings settings, boolean firstLook) {
        Set<TableName> tables = source.tables().keySet();
        Set<String> schemas = tables.stream().map(TableName::schema).collect(toSet());
        List<String> warnings = new ArrayList<>();
        settings.schemas().stream()
                .filter(schema -> !source.defaultSchema().isEmpty() && !schemas.contains(schema))
                .forEach(schema -> warnings.add(
                        "The source has no table in a schema \"" + schema + "\"." + NearMatch.hint(schema, schemas)));
        if (firstLook && !warnings.isEmpty()) {
            throw new Refusal(CHECK, String.join(" ", warnings));
        }
        unmatched("include", settings.include(), tables, warnings);
        unmatched("exclude", settings.exclude(), tables, warnings);
        // On an update too: the wrong database, or an empty one, must not wipe out every decision.
        if (tables.stream().noneMatch(settings.scope())) {
            warnings.add(
                    tables.isEmpty()
                            ? "The source has no tables. Check that it is the right database."
                            : "No table is left to discover. " + Advice.WIDEN_SCOPE + ".");
            throw new Refusal(CHECK, String.join(" ", warnings));
        }
        if (!settings.domains().isEmpty()) {
            warnings.add("Only " + String.join(", ", settings.domains())
                    + " was looked for, so other personal data counts as \"nothing found\".");
        }
        if (!settings.sample()) {
            warnings.add("No values were read, so a column whose name says nothing counts as \"nothing found\".");
        }
        return List.copyOf(warnings);
    }

    private static void unmatched(String kind, List<String> patterns, Set<TableName> tables, List<String> warnings) {
        DiscoverySettings.unmatched(patterns, tables)
                .forEach(pattern -> warnings.add("The " + kind + " pattern \"" + pattern + "\" matches no table."));
    }
}
