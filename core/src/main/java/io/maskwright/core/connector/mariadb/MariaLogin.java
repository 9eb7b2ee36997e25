package io.maskwright.core.connector.mariadb;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.FormField.Choice;
import io.maskwright.core.connector.FormField.Need;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.ServerLogin;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.UsageException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The login form of MariaDB and MySQL. The fields after the database have the names of the driver's properties. */
final class MariaLogin extends ServerLogin {
    private static final FormField PORT = FormField.port("port", 3306);
    private static final FormField TLS = FormField.choice(
            "sslMode",
            "TLS",
            Need.OPTIONAL,
            new Choice("", "Encrypt and check, unless on this computer"),
            new Choice("trust", "Always encrypt"),
            new Choice("verify-ca", "Encrypt, check the certificate"),
            new Choice("verify-full", "Encrypt, check certificate and host"),
            new Choice("disable", "Do not encrypt"));
    private static final List<FormField> SETTINGS = List.of(
            TLS,
            FormField.file("serverSslCert", "CA certificate", Need.ADVANCED, "To check the server"),
            FormField.file("keyStore", "Client key store", Need.ADVANCED, "To log in with a certificate"));
    private static final Pattern URL =
            Pattern.compile("(?s)jdbc:\\w+://([^/?]*?)(?::(\\d+))?(?:/([^?]*))?(?:\\?(.*))?");

    MariaLogin() {
        super(List.of(HOST, PORT, DATABASE, USER), SETTINGS);
    }

    @Override
    public Endpoint toEndpoint(Filled form) {
        String host = HOST.valueIn(form.values());
        String database = DATABASE.valueIn(form.values());
        if (!host.matches("[\\p{L}\\w.,:\\[\\]-]+")) {
            throw HOST.problem(NOT_A_HOST);
        }
        if (database.contains("?")) {
            throw DATABASE.problem("The driver cannot open a database with a question mark in its name.");
        }
        return endpoint(MariaConnector.PREFIX + "//" + host + ":" + PORT.valueIn(form.values()) + "/" + database, form);
    }

    @Override
    public Filled toForm(Endpoint endpoint) {
        Matcher url = URL.matcher(endpoint.jdbcUrl());
        if (!url.matches()) {
            throw new UsageException("The URL is not of the form jdbc:mariadb://host:3306/database?name=value.");
        }
        Map<String, String> properties = DriverSettings.of(endpoint);
        Stream.of(requireNonNullElse(url.group(4), "").split("&", -1))
                .map(setting -> setting.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> properties.put(pair[0], pair[1]));
        String port = requireNonNullElse(url.group(2), PORT.defaultValue());
        return filled(
                Map.of(HOST, url.group(1), PORT, port, DATABASE, requireNonNullElse(url.group(3), "")), properties);
    }

    @Override
    public String describe(Endpoint endpoint) {
        Map<String, String> values = toForm(endpoint).values();
        return HOST.valueIn(values).toLowerCase(Locale.ROOT) + ":" + values.get(PORT.key()) + "/"
                + values.get(DATABASE.key());
    }

    @Override
    public String address(Endpoint endpoint) {
        return describe(endpoint).replaceFirst("^127\\.0\\.0\\.1:", "localhost:");
    }

    @Override
    public String test(Access access, boolean mustExist) {
        MariaDialect dialect = new MariaDialect(access, true);
        try (Connection connection = dialect.connect()) {
            return "Connected to " + connection.getMetaData().getDatabaseProductName() + " "
                    + connection.getMetaData().getDatabaseProductVersion().replaceFirst("-.*", "") + ".";
        } catch (SQLException error) {
            throw switch (error.getErrorCode()) {
                case 1045, 1698 ->
                    new FieldProblem(PASSWORD, "The server does not accept this user and password. Check both.");
                case 1130 -> USER.problem("The server does not let this computer in. Ask its administrator.");
                case 1044, 1049 ->
                    DATABASE.problem(
                            "The server has no such database, or this user may not open it. Check the spelling and the capitals.");
                default ->
                    (String.valueOf(error.getMessage()).matches("(?s).*(ssl|SSL|certificate|RSA).*") ? TLS : HOST)
                            .problem(String.valueOf(
                                    dialect.translate(error, "", null).getMessage()));
            };
        }
    }
}
