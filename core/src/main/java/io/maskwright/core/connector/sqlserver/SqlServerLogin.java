package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.jdbc.ServerLogin;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.UsageException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The login form of SQL Server. */
final class SqlServerLogin extends ServerLogin {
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
    private static final FormField PORT = FormField.port("port", Integer.parseInt(USUAL_PORT));
    private static final FormField INSTANCE =
            FormField.text("instance", "Instance", FormField.Need.OPTIONAL, "Only for a named instance");
    private static final FormField DATABASE_OR_SNAPSHOT =
            FormField.text("database", "Database", FormField.Need.REQUIRED, "A database or a database snapshot");
    private static final FormField METHOD = FormField.choice(
            "method",
            "Log in with",
            FormField.Need.OPTIONAL,
            METHODS.stream()
                    .map(method -> new FormField.Choice(method.value(), method.label()))
                    .toArray(FormField.Choice[]::new));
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

    SqlServerLogin() {
        super(List.of(HOST, PORT, INSTANCE, DATABASE_OR_SNAPSHOT, METHOD, USER), SETTINGS);
    }

    @Override
    public Endpoint toEndpoint(Filled form) {
        Map<String, String> values = form.values();
        String host = HOST.valueIn(values);
        String instance = INSTANCE.valueIn(values);
        if (!host.matches("[\\p{L}\\w.-]+|[\\p{XDigit}.]*(:[\\p{XDigit}.]*){2,}")) {
            throw HOST.problem(NOT_A_HOST + " The instance and the port have fields of their own.");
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
        String url = new SqlServerUrl(host, instance, port, DATABASE_OR_SNAPSHOT.valueIn(values), Map.of()).jdbcUrl();
        return endpoint(url, new Filled(values, properties, form.password()));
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
        properties.computeIfPresent(TLS.key(), (key, flag) -> flag.toLowerCase(Locale.ROOT));
        return filled(
                Map.of(
                        HOST,
                        url.host(),
                        PORT,
                        url.port().isEmpty() ? USUAL_PORT : url.port(),
                        INSTANCE,
                        url.instance(),
                        DATABASE_OR_SNAPSHOT,
                        url.database(),
                        METHOD,
                        method.value()),
                properties);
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
                    ? DATABASE_OR_SNAPSHOT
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
