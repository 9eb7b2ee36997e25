package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.FormField;
import io.maskwright.core.connector.FormField.Choice;
import io.maskwright.core.connector.FormField.Need;
import io.maskwright.core.connector.jdbc.DriverSettings;
import io.maskwright.core.connector.jdbc.ServerLogin;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.FieldProblem;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Oracle's login form. The fields for files and folders have the names of the driver's properties. */
final class OracleLogin extends ServerLogin {
    static final String CA_FILE = "javax.net.ssl.trustStore";

    private static final String PREFIX = "jdbc:oracle:thin:@";
    private static final String SERVICE = "service";
    private static final String SID = "sid";
    private static final String ALIAS = "alias";
    private static final String ENCRYPTED = "tcps";

    private static final FormField BY = FormField.choice(
            "connectBy",
            "Connect by",
            Need.OPTIONAL,
            new Choice(SERVICE, "Service name"),
            new Choice(SID, "SID"),
            new Choice(ALIAS, "TNS alias or descriptor"));
    private static final FormField OPTIONAL_HOST =
            FormField.text("host", "Host", Need.OPTIONAL, "db.example.com; not for an alias");
    private static final FormField PORT = FormField.port("port", 1521);
    private static final FormField NAME = FormField.text("database", "Service, SID or alias", Need.REQUIRED, "");
    private static final FormField SCHEMA = FormField.text(OracleUrl.SCHEMA, "Schema", Need.OPTIONAL, "The user's own");
    private static final FormField TLS = FormField.choice(
            "protocol",
            "TLS",
            Need.OPTIONAL,
            new Choice("tcp", "Off, or as the alias says"),
            new Choice(ENCRYPTED, "Encrypt and check"));
    private static final List<FormField> FILES = List.of(
            folder(
                    "oracle.net.tns_admin",
                    "TNS folder",
                    Need.OPTIONAL,
                    "Holds tnsnames.ora, or an unzipped cloud wallet"),
            folder("oracle.net.wallet_location", "Wallet folder", Need.ADVANCED, "Holds cwallet.sso"),
            FormField.file(CA_FILE, "CA certificate", Need.ADVANCED, "To check the server"));

    private static final String HOST_NAME = "[\\p{L}\\w.-]+|\\[[\\p{XDigit}:.]+]";
    private static final String PLAIN_NAME = "[\\w.$#-]+";
    private static final Pattern LOGIN =
            Pattern.compile("(?s)jdbc:oracle:\\w+:([^@/]+)/(?:\"([^\"]*)\"|([^?]*|[^@]*))@.*");
    private static final Pattern PASSWORD_SETTING = Pattern.compile("(?i)[?&]password=([^&]*)");
    private static final Pattern BY_SERVICE =
            Pattern.compile("(?:(tcps?)://|//)?(" + HOST_NAME + ")(?::(\\d+))?/(" + PLAIN_NAME + ")");
    private static final Pattern BY_SID = Pattern.compile("()(" + HOST_NAME + "):(\\d+):(" + PLAIN_NAME + ")");
    private static final Pattern BY_DESCRIBED_SID =
            Pattern.compile("\\(DESCRIPTION=\\(ADDRESS=\\(PROTOCOL=(tcps)\\)\\(HOST=(" + HOST_NAME
                    + ")\\)\\(PORT=(\\d+)\\)\\)\\(CONNECT_DATA=\\(SID=(" + PLAIN_NAME
                    + ")\\)\\)\\(SECURITY=\\(SSL_SERVER_DN_MATCH=yes\\)\\)\\)");

    private static FormField folder(String key, String label, Need need, String example) {
        return new FormField(key, label, FormField.Type.FOLDER, need, "", example, List.of());
    }

    OracleLogin() {
        super(List.of(BY, OPTIONAL_HOST, PORT, NAME, USER, SCHEMA, TLS), FILES);
    }

    @Override
    public Endpoint toEndpoint(Filled form) {
        Map<String, String> values = form.values();
        String url = PREFIX + (BY.valueIn(values).equals(ALIAS) ? NAME.valueIn(values) : hostAndName(values));
        if (Endpoint.of(url).holdsPassword()) {
            throw NAME.problem("Put the password in its own field.");
        }
        String schema = SCHEMA.valueIn(values);
        if (!schema.matches("[\\p{L}\\w$#]*|\"[^\"&?]+\"")) {
            throw SCHEMA.problem("Give only the schema's name, in double quotes if it is not in capitals.");
        }
        return endpoint(
                schema.isEmpty() ? url : url + (url.contains("?") ? "&" : "?") + OracleUrl.SCHEMA + "=" + schema, form);
    }

    private static String hostAndName(Map<String, String> values) {
        String host = OPTIONAL_HOST.valueIn(values);
        if (!host.matches(HOST_NAME)) {
            throw OPTIONAL_HOST.problem(NOT_A_HOST);
        }
        String port = PORT.valueIn(values);
        String name = NAME.valueIn(values);
        if (!name.matches(PLAIN_NAME)) {
            throw NAME.problem("Give only the name. For a descriptor, connect by TNS alias or descriptor.");
        }
        boolean encrypted = TLS.valueIn(values).equals(ENCRYPTED);
        if (BY.valueIn(values).equals(SERVICE)) {
            return (encrypted ? "tcps://" : "//") + host + ":" + port + "/" + name;
        }
        return encrypted
                ? "(DESCRIPTION=(ADDRESS=(PROTOCOL=tcps)(HOST=%s)(PORT=%s))(CONNECT_DATA=(SID=%s))(SECURITY=(SSL_SERVER_DN_MATCH=yes)))"
                        .formatted(host, port, name)
                : host + ":" + port + ":" + name;
    }

    @Override
    public Filled toForm(Endpoint endpoint) {
        OracleUrl url = OracleUrl.of(endpoint);
        Map<String, String> properties = DriverSettings.of(endpoint);
        properties.put(SCHEMA.key(), url.schema());
        Matcher login = LOGIN.matcher(url.forDriver());
        Matcher password = PASSWORD_SETTING.matcher(url.forDriver());
        if (login.matches()) {
            properties.putIfAbsent(USER.key(), login.group(1));
            properties.putIfAbsent(PASSWORD, requireNonNullElse(login.group(2), login.group(3)));
        } else if (password.find()) {
            properties.putIfAbsent(PASSWORD, password.group(1));
        }
        return filled(place(Endpoint.of(url.forDriver()).safeUrl().replaceFirst("^[^@]*@?", "")), properties);
    }

    /** An address that the other fields cannot express is kept whole, as an alias is. */
    private static Map<FormField, String> place(String address) {
        return Stream.of(BY_SERVICE, BY_SID, BY_DESCRIBED_SID)
                .map(form -> form.matcher(address))
                .filter(Matcher::matches)
                .findFirst()
                .map(parts -> Map.of(
                        BY,
                        parts.pattern().equals(BY_SERVICE) ? SERVICE : SID,
                        TLS,
                        ENCRYPTED.equals(parts.group(1)) ? ENCRYPTED : TLS.defaultValue(),
                        OPTIONAL_HOST,
                        parts.group(2),
                        PORT,
                        requireNonNullElse(parts.group(3), PORT.defaultValue()),
                        NAME,
                        parts.group(4)))
                .orElseGet(() -> Map.of(BY, ALIAS, NAME, address));
    }

    @Override
    public String describe(Endpoint endpoint) {
        Map<String, String> values = toForm(endpoint).values();
        String name = values.getOrDefault(NAME.key(), "");
        return BY.valueIn(values).equals(ALIAS)
                ? name
                : OPTIONAL_HOST.valueIn(values).toLowerCase(Locale.ROOT) + ":" + values.get(PORT.key()) + "/" + name;
    }

    /** Without the schema, so that marking one connector as production protects its whole database. */
    @Override
    public String address(Endpoint endpoint) {
        return describe(endpoint).toLowerCase(Locale.ROOT).replaceFirst("^127\\.0\\.0\\.1:", "localhost:");
    }

    @Override
    public String test(Access access, boolean mustExist) {
        OracleDialect dialect = new OracleDialect(access);
        try (Connection connection = dialect.connect()) {
            return "Connected to Oracle Database " + connection.getMetaData().getDatabaseMajorVersion() + ".";
        } catch (SQLException error) {
            int code = error.getErrorCode();
            String message = String.valueOf(dialect.translate(error, "", null).getMessage());
            if (OracleErrors.LOGIN.contains(code)) {
                throw new FieldProblem(
                        PASSWORD,
                        "The server does not accept this user and password. Check both, and that the account is open.");
            }
            if (code == OracleErrors.UNKNOWN_SCHEMA) {
                throw SCHEMA.problem("The database has no such schema.");
            }
            boolean byAlias = BY.valueIn(toForm(access.endpoint()).values()).equals(ALIAS);
            throw (byAlias || OracleErrors.UNKNOWN_NAME.contains(code) ? NAME : OPTIONAL_HOST).problem(message);
        }
    }
}
