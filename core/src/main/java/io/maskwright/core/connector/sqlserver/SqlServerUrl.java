package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.job.Endpoint;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An endpoint taken apart.
 *
 * @param properties those of the URL and those beside it, whose names ignore case as the driver's do
 */
record SqlServerUrl(String host, String instance, String port, String database, Map<String, String> properties) {
    private static final Pattern SERVER =
            Pattern.compile("(?s)jdbc:sqlserver://([^;\\\\:]*)(?:\\\\([^;:]*))?(?::(\\d+))?(;.*)?");
    private static final Pattern SETTING =
            Pattern.compile("(?s);\\s*([^;=]+?)\\s*=\\s*(?:\\{((?:[^}]|}})*+)}|([^;]*))");

    static Optional<SqlServerUrl> parse(Endpoint endpoint) {
        Matcher url = SERVER.matcher(endpoint.jdbcUrl());
        if (!url.matches()) {
            return Optional.empty();
        }
        Map<String, String> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        SETTING.matcher(requireNonNullElse(url.group(4), ""))
                .results()
                .forEach(setting -> properties.put(
                        setting.group(1),
                        setting.group(2) == null
                                ? setting.group(3).strip()
                                : setting.group(2).replace("}}", "}")));
        properties.putAll(DriverSettings.of(endpoint));
        return Optional.of(new SqlServerUrl(
                take(properties, url.group(1), "server", "serverName"),
                take(properties, url.group(2), "instanceName"),
                take(properties, url.group(3), "port", "portNumber"),
                take(properties, "", "database", "databaseName"),
                properties));
    }

    /** Without the properties. */
    String jdbcUrl() {
        // The driver takes an IPv6 address only as a property.
        boolean ipv6 = host.contains(":");
        return SqlServerConnector.PREFIX + "//"
                + (ipv6
                        ? setting("serverName", host) + setting("instanceName", instance) + setting("portNumber", port)
                        : server())
                + setting("databaseName", database);
    }

    String server() {
        return host + (instance.isEmpty() ? "" : "\\" + instance) + (port.isEmpty() ? "" : ":" + port);
    }

    private static String setting(String name, String value) {
        return value.isEmpty()
                ? ""
                : ";" + name + "=" + (value.matches("[\\w.:-]+") ? value : "{" + value.replace("}", "}}") + "}");
    }

    private static String take(Map<String, String> properties, @Nullable String inUrl, String... names) {
        String value = requireNonNullElse(inUrl, "");
        for (String name : names) {
            value = requireNonNullElse(properties.remove(name), value);
        }
        return value;
    }
}
