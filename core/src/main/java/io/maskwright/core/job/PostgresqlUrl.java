package io.maskwright.core.job;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.problem.UsageException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Translates a URL as psql takes it into one for the JDBC driver. */
final class PostgresqlUrl {
    private static final String HOST = "(?:[\\p{L}\\w.-]*|\\[[\\w:.%]+])(?::\\d+)?";
    private static final Pattern HOSTS = Pattern.compile(HOST + "(?:," + HOST + ")*");
    private static final Pattern PARTS =
            Pattern.compile("(?:(?<user>[^:/?]*)(?::(?!\\d+\\?\\w+=)(?<password>[^/]*?))?@)?"
                    + "(?<hosts>[^@/?]*)(?:/(?<database>[^@/?]*))?(?:\\?(?<query>[\\w%]+=.*)?)?");

    /** The driver ignores a name that it does not know. */
    private static final Map<String, String> DRIVER_NAMES = Map.of(
            "application_name", "ApplicationName",
            "channel_binding", "channelBinding",
            "connect_timeout", "connectTimeout",
            "gssencmode", "gssEncMode",
            "sslnegotiation", "sslNegotiation");

    private PostgresqlUrl() {}

    /** Takes what follows {@code ://}. */
    static String toJdbc(String address) {
        Matcher parts = PARTS.matcher(address);
        if (!parts.matches()) {
            throw malformed();
        }
        Map<String, String> settings = new LinkedHashMap<>();
        put(settings, "host", parts.group("hosts"));
        put(settings, "dbname", parts.group("database"));
        put(settings, "user", parts.group("user"));
        put(settings, "password", parts.group("password"));
        for (String setting :
                Objects.requireNonNullElse(parts.group("query"), "").split("&", -1)) {
            String[] nameAndValue = setting.split("=", 2);
            if (nameAndValue.length == 2) {
                put(settings, PercentEncoding.decode(nameAndValue[0]), nameAndValue[1]);
            } else if (!setting.isEmpty()) {
                throw malformed();
            }
        }
        String hosts = hosts(settings.remove("host"), settings.remove("port"));
        String database = Objects.requireNonNullElse(settings.remove("dbname"), "");
        String query = settings.entrySet().stream()
                .map(setting -> PercentEncoding.encode(DRIVER_NAMES.getOrDefault(setting.getKey(), setting.getKey()))
                        + "=" + PercentEncoding.encode(setting.getValue()))
                .collect(joining("&"));
        return "jdbc:postgresql://" + hosts + "/" + PercentEncoding.encode(database)
                + (query.isEmpty() ? "" : "?" + query);
    }

    private static void put(Map<String, String> settings, String name, @Nullable String encoded) {
        if (encoded != null && !encoded.isEmpty()) {
            settings.put(name, PercentEncoding.decode(encoded));
        }
    }

    private static String hosts(@Nullable String given, @Nullable String port) {
        String hosts = given == null || given.startsWith(":") ? "localhost" + Objects.toString(given, "") : given;
        if (hosts.startsWith("/")) {
            throw new UsageException(
                    "The URL names a Unix socket, which is not supported. Give a host, such as localhost.");
        }
        if (port != null) {
            hosts = hosts.replaceAll(":\\d+(?=,|$)", "").replace(",", ":" + port + ",") + ":" + port;
        }
        if (!HOSTS.matcher(hosts).matches()) {
            throw malformed();
        }
        return hosts;
    }

    private static UsageException malformed() {
        return new UsageException("The URL is not of the form postgresql://user:password@host:port/database?name=value."
                + " In a user, password or database name, write @ as %40, / as %2F, ? as %3F and & as %26.");
    }
}
