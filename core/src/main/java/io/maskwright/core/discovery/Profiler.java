package io.maskwright.core.discovery;

import io.maskwright.core.connector.Database;
import io.maskwright.core.job.Relationship;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Joins;
import io.maskwright.core.schema.TableName;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Finds the personal data in a database's tables, and proposes masks that fit. No sampled value outlives a call. */
public final class Profiler {
    private final Domains domains;
    private final MaskingKey key;

    /** The key is the one that the job will use, since whether a masked sample fits depends on it. */
    public Profiler(Domains domains, MaskingKey key) {
        this.domains = domains;
        this.key = key;
    }

    /**
     * Profiles the tables of a request, on up to as many connections as the database has lanes.
     *
     * @param tablesDone is told how many tables have been read so far, by one thread at a time
     * @throws MaskwrightException if the request names an unknown domain, or the work is cancelled
     */
    public Profile profile(Database database, ProfileRequest request, IntConsumer tablesDone) {
        Surveyor surveyor =
                new Surveyor(database, request, new TableClassifier(domains, request.domains()), key, tablesDone);
        try (Lanes lanes = new Lanes(database.lanes())) {
            List<Survey> surveys = lanes.map(request.tables(), surveyor::survey);
            Map<TableName, Survey> byTable = new HashMap<>();
            Map<ColumnName, Suspicion> suspicions = new LinkedHashMap<>();
            for (Survey survey : surveys) {
                byTable.put(survey.table().name(), survey);
                new TreeMap<>(survey.suspicions())
                        .forEach((column, suspicion) ->
                                suspicions.put(new ColumnName(survey.table().name(), column), suspicion));
            }

            Joins joins = new Joins(request.catalog());
            request.declared().forEach(declared -> joins.add(declared.asKey(request.catalog())));
            List<ForeignKey> found = new RelationshipFinder(database.sampler(), surveys).find(joins, lanes);

            Map<ColumnName, ColumnProfile> profiles = new Proposer(
                            request, joins, suspicions, name -> surveyor.trial(name, byTable.get(name)))
                    .profiles(lanes);
            return new Profile(
                    columns(request, profiles),
                    found.stream().map(Profiler::asRelationship).toList(),
                    surveys.stream()
                            .flatMap(survey -> Stream.ofNullable(survey.failure())
                                    .map(reason -> new Profile.Unreadable(
                                            survey.table().name(), reason)))
                            .toList());
        }
    }

    private static List<ColumnProfile> columns(ProfileRequest request, Map<ColumnName, ColumnProfile> sensitive) {
        return request.tables().stream()
                .flatMap(table -> table.columns().stream()
                        .filter(TableClassifier::isProfiled)
                        .map(column -> new ColumnName(table.name(), column.name())))
                .map(name -> sensitive.getOrDefault(
                        name, new ColumnProfile(name, ColumnProfile.Verdict.NOTHING_FOUND, null, 0, List.of(), null)))
                .toList();
    }

    private static Relationship asRelationship(ForeignKey key) {
        return new Relationship(end(key.table(), key.columns()), end(key.parent(), key.parentColumns()));
    }

    private static Relationship.End end(TableName table, List<String> columns) {
        return new Relationship.End(table.schema().isEmpty() ? null : table.schema(), table.name(), columns);
    }
}
