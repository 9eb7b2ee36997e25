package io.maskwright.core.connector;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.rows.RowFormat;
import java.util.List;
import java.util.ServiceLoader;

/** The kinds of database that Maskwright knows. */
public final class Connectors {
    private static final List<Connector> ALL =
            ServiceLoader.load(Connector.class, Connector.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    private Connectors() {}

    public static List<Connector> all() {
        return ALL;
    }

    public static Connector of(Endpoint endpoint) {
        return ALL.stream()
                .filter(connector -> connector.takes(endpoint))
                .findFirst()
                // Only the scheme is repeated: the rest of a URL that we cannot parse may hold a password anywhere.
                .orElseThrow(() -> new MaskwrightException("Maskwright has no connector for URLs that start with \""
                        + endpoint.jdbcUrl().replaceFirst("(?s)^((?:jdbc:)?\\w*:?).*", "$1") + "\". Use one of: "
                        + ALL.stream()
                                .flatMap(connector -> connector.urlPrefixes().stream())
                                .collect(joining(", "))));
    }

    public static Connector named(String name) {
        return ALL.stream()
                .filter(connector -> connector.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new MaskwrightException("Maskwright has no connector for " + name + "."));
    }

    public static RowFormat format(String id) {
        return ALL.stream()
                .flatMap(connector -> connector.formats().stream())
                .filter(format -> format.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
