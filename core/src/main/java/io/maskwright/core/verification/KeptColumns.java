package io.maskwright.core.verification;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.discovery.ColumnProfile;
import io.maskwright.core.discovery.Domains;
import io.maskwright.core.discovery.Profile;
import io.maskwright.core.discovery.ProfileRequest;
import io.maskwright.core.discovery.Profiler;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs discovery over what was copied in clear. It can only suspect, so what it finds is a warning. */
final class KeptColumns {
    private final Subject subject;
    private final JobLines lines;
    private final Catalog catalog;
    /** From each kept column of the target to its name in the source. */
    private final Map<ColumnName, ColumnName> kept = new LinkedHashMap<>();

    KeptColumns(Subject subject, JobLines lines, Catalog catalog) {
        this.lines = lines;
        this.subject = subject;
        this.catalog = catalog;
        for (TableCopy copy : subject.plan().copiesWithRows()) {
            catalog.table(copy.target().name()).filter(table -> !subject.rewritten(table.name())).stream()
                    .flatMap(table -> table.columns().stream())
                    .filter(column ->
                            column.role() == Column.Role.DATA && !copy.masked().contains(column.name()))
                    .forEach(column -> kept.put(
                            new ColumnName(copy.target().name(), column.name()),
                            new ColumnName(copy.source().name(), column.name())));
        }
    }

    int count() {
        return kept.size();
    }

    List<Observation> profile(Database target) {
        if (kept.isEmpty()) {
            return List.of();
        }
        List<Table> tables = kept.keySet().stream()
                .map(ColumnName::table)
                .distinct()
                .flatMap(name -> catalog.table(name).stream())
                .toList();
        Profile profile = new Profiler(Domains.load(subject.workspace()), subject.key())
                .profile(
                        target,
                        new ProfileRequest(catalog, tables, Set.of(), true, List.of(), Map.of(), false),
                        done -> {});

        return Stream.concat(
                        profile.columns().stream()
                                .filter(column -> column.verdict() == ColumnProfile.Verdict.SENSITIVE
                                        && kept.containsKey(column.column()))
                                // A person who gave a reason has weighed that already.
                                .filter(column -> lines.reason(requireNonNull(kept.get(column.column())))
                                        .isEmpty())
                                .map(KeptColumns::describe),
                        profile.unreadable().stream()
                                .map(table -> Observation.warning(
                                        Observation.Kind.LOOKS_SENSITIVE,
                                        table.table(),
                                        null,
                                        0,
                                        "discovery could not read it. " + table.reason())))
                .toList();
    }

    private static Observation describe(ColumnProfile column) {
        return Observation.warning(
                Observation.Kind.LOOKS_SENSITIVE,
                column.column().table(),
                column.column().column(),
                0,
                "it is kept, and looks like " + column.domain() + ". Mask it, or give the reason for keeping it.");
    }
}
