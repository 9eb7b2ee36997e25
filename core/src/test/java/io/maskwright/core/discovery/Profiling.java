package io.maskwright.core.discovery;

import static io.maskwright.core.discovery.ColumnProfile.Verdict.NOTHING_FOUND;
import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Source;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.masking.MaskingKey;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.testing.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/** Profiles a whole test database. */
record Profiling(Domains domains, Set<String> sought, boolean sample, Map<String, Mask> policy) {
    static final Profiling DEFAULT = new Profiling(Domains.load(Path.of("no workspace")), Set.of(), true, Map.of());

    static Source open(String url, Cancellation cancellation) {
        Endpoint endpoint = Endpoint.of(url);
        return Connectors.of(endpoint).openSource(new Access(endpoint, "source", 3, cancellation));
    }

    /** For each column in which something was found, "DOMAIN Algorithm" under "table.column". */
    static Map<String, String> found(Profile profile) {
        return profile.columns().stream()
                .filter(column -> column.verdict() != NOTHING_FOUND)
                .collect(toMap(
                        Profiling::name,
                        column -> column.domain() + " "
                                + (column.proposal() == null
                                        ? "none"
                                        : column.proposal().algorithmName())));
    }

    static String name(ColumnProfile column) {
        return column.column().table().name() + "." + column.column().column();
    }

    Profile of(String url) {
        try (Source source = open(url, new Cancellation())) {
            return of(source, done -> {});
        }
    }

    Profile of(Source source, IntConsumer tablesDone) {
        Catalog catalog = source.catalog();
        ProfileRequest request = new ProfileRequest(
                catalog, List.copyOf(catalog.tables().values()), sought, sample, List.of(), policy, true);
        return new Profiler(domains, MaskingKey.parse(Workbench.KEY)).profile(source, request, tablesDone);
    }
}
