package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.FormField.Choice;
import io.maskwright.core.connector.FormField.Need;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.ServerLogin;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.UsageException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PostgreSQL's login form. The fields after the user have the names of the driver's properties. */
final class PostgresLogin extends ServerLogin {
    static final FormField PORT = FormField.port("port", 5432);
    static final FormField TLS = FormField.choice(
            "sslmode",
            "TLS",
            Need.OPTIONAL,
            new Choice("prefer", "Encrypt if the server can"),
            new Choice("require", "Always encrypt"),
            new Choice("verify-ca", "Encrypt, check the certificate"),
            new Choice("verify-full", "Encrypt, check certificate and host"),
            new Choice("allow", "Encrypt only if the server insists"),
            new Choice("disable", "Do not encrypt"));

    private static final List<FormField> SETTINGS = List.of(
            TLS,
            FormField.file("sslrootcert", "CA certificate", Need.ADVANCED, "To check the server"),
            FormField.file("sslcert", "Client certificate", Need.ADVANCED, "To log in without a password"),
            FormField.file("sslkey", "Client key", Need.ADVANCED, "A PKCS #8 file"));

    private static final String ONE_HOST = "(?:[\\p{L}\\w.-]+|\\[[\\w:.%]+])";
    private static final Pattern HOSTS = Pattern.compile(ONE_HOST + "(?::\\d+)?(?:," + ONE_HOST + "(?::\\d+)?)*");
    private static final Pattern HOST_AND_PORT = Pattern.compile("(" + ONE_HOST + "):(\\d+)");
    private static final Pattern URL =
            Pattern.compile("(?s)jdbc:postgresql:(?://(?<hosts>[^/?]*)/?)?(?<database>[^?]*)(?:\\?(?<query>.*))?");

    PostgresLogin() {
        super(List.of(HOST, PORT, DATABASE, USER), SETTINGS);
    }

    @Override
    public Endpoint toEndpoint(Filled form) {
        String hosts = HOST.valueIn(form.values());
        if (!HOSTS.matcher(hosts).matches()) {
            throw HOST.problem(NOT_A_HOST);
        }
        String port = hosts.matches(ONE_HOST) ? ":" + PORT.valueIn(form.values()) : "";
        String database = URLEncoder.encode(DATABASE.valueIn(form.values()), UTF_8);
        return endpoint("jdbc:postgresql://" + hosts + port + "/" + database, form);
    }

    @Override
    public Filled toForm(Endpoint endpoint) {
        Matcher url = URL.matcher(endpoint.jdbcUrl());
        if (!url.matches()) {
            throw malformed();
        }
        Map<String, String> properties = settings(endpoint, requireNonNullElse(url.group("query"), ""));

        String hosts = requireNonNullElse(url.group("hosts"), "");
        Matcher single = HOST_AND_PORT.matcher(hosts);
        String host = single.matches() ? single.group(1) : hosts.isEmpty() ? "localhost" : hosts;
        String port = single.matches() ? single.group(2) : PORT.defaultValue();
        return filled(Map.of(HOST, host, PORT, port, DATABASE, decode(url.group("database"))), properties);
    }

    @Override
    public String describe(Endpoint endpoint) {
        return address(endpoint).replace(":" + PORT.defaultValue() + "/", "/");
    }

    @Override
    public String address(Endpoint endpoint) {
        Map<String, String> values = toForm(endpoint).values();
        String host = HOST.valueIn(values).toLowerCase(Locale.ROOT);
        String database = values.getOrDefault(DATABASE.key(), "");
        return (host.equals("127.0.0.1") || host.equals("[::1]") ? "localhost" : host) + ":" + values.get(PORT.key())
                + "/" + (database.isEmpty() ? USER.valueIn(values) : database);
    }

    @Override
    public String test(Access access, boolean mustExist) {
        try (Connection connection = new PostgresDialect(access, PostgresSource.SETTINGS).connect()) {
            return "Connected to PostgreSQL "
                    + connection.getMetaData().getDatabaseProductVersion().replaceFirst(" .*", "") + " as "
                    + connection.getMetaData().getUserName() + ".";
        } catch (SQLException error) {
            throw LoginErrors.blame(error, access);
        }
    }

    /** As for the driver, the URL's settings win. */
    private static Map<String, String> settings(Endpoint endpoint, String query) {
        Map<String, String> settings = DriverSettings.of(endpoint);
        for (String setting : query.split("&", -1)) {
            String[] nameAndValue = setting.split("=", 2);
            if (!setting.isEmpty()) {
                settings.put(nameAndValue[0], nameAndValue.length == 2 ? decode(nameAndValue[1]) : "");
            }
        }
        String ssl = settings.remove("ssl");
        if (ssl != null && (ssl.isEmpty() || Boolean.parseBoolean(ssl))) {
            settings.putIfAbsent(TLS.key(), "verify-full");
        }
        return settings;
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException e) {
            throw malformed();
        }
    }

    private static UsageException malformed() {
        return new UsageException("The URL is not of the form jdbc:postgresql://host:5432/database?name=value.");
    }
}
