package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.UsageException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The login form of SQL Server. */
final class SqlServerLogin implements LoginForm {
    /** A way to log in, and the driver's properties that choose it. */
    private record Method(String value, String label, Map<String, String> properties) {}

    private static final String USUAL_PORT = "1433";
    private static final List<Method> METHODS = List.of(
            new Method("sql", "SQL Server login", Map.of()),
            windows("NTLM", "Windows user and password"),
            windows("JavaKerberos", "Windows, with a Kerberos ticket"),
            entra("Interactive", "Entra ID, in a browser"),
            entra("Password", "Entra ID user and password"),
            entra("ServicePrincipal", "Entra ID application and secret"));
    private static final FormField HOST = FormField.text("host", "Host", FormField.Need.REQUIRED, "db.example.com");
    private static final FormField PORT = FormField.port("port", Integer.parseInt(USUAL_PORT));
    private static final FormField INSTANCE =
            FormField.text("instance", "Instance", FormField.Need.OPTIONAL, "Only for a named instance");
    private static final FormField DATABASE =
            FormField.text("database", "Database", FormField.Need.REQUIRED, "A database or a database snapshot");
    private static final FormField METHOD = FormField.choice(
            "method",
            "Log in with",
            FormField.Need.OPTIONAL,
            METHODS.stream()
                    .map(method -> new FormField.Choice(method.value(), method.label()))
                    .toArray(FormField.Choice[]::new));
    private static final FormField USER = FormField.text("user", "User", FormField.Need.OPTIONAL, "");
    private static final FormField CA_FILE =
            FormField.file(CaFile.PROPERTY, "CA certificate", FormField.Need.ADVANCED, "To check the server");
    private static final FormField TLS = FormField.choice(
            "trustServerCertificate",
            "TLS",
            FormField.Need.OPTIONAL,
            new FormField.Choice("false", "Encrypt, check certificate and host"),
            new FormField.Choice("true", "Encrypt, accept any certificate"));

    /** These have the names of connection properties. */
    private static final List<FormField> SETTINGS =
            List.of(FormField.text("domain", "Windows domain", FormField.Need.ADVANCED, ""), TLS, CA_FILE);

    @Override
    public List<FormField> fields() {
        return Stream.concat(Stream.of(HOST, PORT, INSTANCE, DATABASE, METHOD, USER), SETTINGS.stream())
                .toList();
    }

    @Override
    public boolean logsIn() {
        return true;
    }

    @Override
    public Endpoint toEndpoint(Filled form) {
        Map<String, String> values = form.values();
        String host = HOST.valueIn(values);
        String instance = INSTANCE.valueIn(values);
        if (!host.matches("[\\p{L}\\w.-]+|[\\p{XDigit}.]*(:[\\p{XDigit}.]*){2,}")) {
            throw HOST.problem(
                    "Give only the server's name or address, such as db.example.com. The instance and the port have fields of their own.");
        }
        if (!instance.matches("[\\p{L}\\w$#-]*")) {
            throw INSTANCE.problem("Give only the instance's name, such as SQLEXPRESS.");
        }
        // A port would win over the instance, and the usual one belongs to the unnamed instance.
        String port = !instance.isEmpty() && PORT.valueIn(values).equals(USUAL_PORT) ? "" : PORT.valueIn(values);
        Map<String, String> properties = new TreeMap<>(form.properties());
        METHODS.stream()
                .filter(method -> method.value().equals(METHOD.valueIn(values)))
                .forEach(method -> properties.putAll(method.properties()));
        String url = new SqlServerUrl(host, instance, port, DATABASE.valueIn(values), Map.of()).jdbcUrl();
        return new Filled(values, properties, form.password()).endpoint(url, USER, SETTINGS);
    }

    @Override
    public Filled toForm(Endpoint endpoint) {
        SqlServerUrl url = parse(endpoint);
        Map<String, String> properties = url.properties();
        Method method = METHODS.stream()
                .skip(1)
                .filter(known -> known.properties().entrySet().stream()
                        .allMatch(entry -> entry.getValue().equalsIgnoreCase(properties.get(entry.getKey()))))
                .findFirst()
                .orElse(METHODS.get(0));
        method.properties().keySet().forEach(properties::remove);
        Map<String, String> values = new HashMap<>(Map.of(
                HOST.key(),
                url.host(),
                PORT.key(),
                url.port().isEmpty() ? USUAL_PORT : url.port(),
                INSTANCE.key(),
                url.instance(),
                DATABASE.key(),
                url.database(),
                METHOD.key(),
                method.value()));
        fields().forEach(field -> values.computeIfAbsent(
                field.key(), key -> requireNonNullElse(properties.remove(key), field.defaultValue())));
        values.computeIfPresent(TLS.key(), (key, flag) -> flag.toLowerCase(Locale.ROOT));
        String password = properties.remove(PASSWORD);
        return new Filled(values, properties, password);
    }

    @Override
    public String describe(Endpoint endpoint) {
        SqlServerUrl url = parse(endpoint);
        return url.server().toLowerCase(Locale.ROOT) + "/" + url.database();
    }

    /** Database names usually ignore case. */
    @Override
    public String address(Endpoint endpoint) {
        return describe(endpoint)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^127\\.0\\.0\\.1\\b", "localhost")
                .replace(":" + USUAL_PORT + "/", "/");
    }

    @Override
    public String test(Access access, boolean mustExist) {
        SqlServerDialect dialect = SqlServerDialect.ofSource(access);
        try (Connection connection = dialect.connect();
                Statement statement = connection.createStatement();
                ResultSet version =
                        statement.executeQuery("SELECT CAST(SERVERPROPERTY('ProductVersion') AS nvarchar(128))")) {
            version.next();
            return "Connected to SQL Server " + version.getString(1) + ".";
        } catch (SQLException error) {
            if (SqlServerErrors.LOGIN.contains(error.getErrorCode())) {
                throw new FieldProblem(
                        PASSWORD,
                        "The server does not accept this user and password. Check both, and the way to log in.");
            }
            FormField blamed = error.getErrorCode() == SqlServerErrors.NO_DATABASE
                    ? DATABASE
                    : SqlServerErrors.BAD_CA_FILE.equals(error.getSQLState())
                            ? CA_FILE
                            : SqlServerErrors.aboutEncryption(error) ? TLS : HOST;
            throw blamed.problem(
                    String.valueOf(dialect.translate(error, "", null).getMessage()));
        }
    }

    private static SqlServerUrl parse(Endpoint endpoint) {
        return SqlServerUrl.parse(endpoint)
                .orElseThrow(() ->
                        new UsageException("The URL is not of the form jdbc:sqlserver://host:1433;databaseName=name."));
    }

    private static Method windows(String scheme, String label) {
        return new Method(scheme, label, Map.of("integratedSecurity", "true", "authenticationScheme", scheme));
    }

    private static Method entra(String way, String label) {
        return new Method("ActiveDirectory" + way, label, Map.of("authentication", "ActiveDirectory" + way));
    }
}
