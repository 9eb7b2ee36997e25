package io.maskwright.app.api.confinement;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.FieldProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a request may say of one kind of database. Drivers have settings that read files, load classes and use this
 * computer's credentials, and gain more with each release, so only what is listed here gets through.
 *
 * @param url its group "settings" holds what follows the database's address, without the first delimiter
 * @param settings the names that are allowed, in lower case; {@code name=a|b} also limits the value
 * @param file the setting that names the certificate to trust, which must lie in the server's folders
 */
record UrlRule(String form, Pattern url, String delimiter, List<String> settings, String file, Login login) {
    /** What keeps a connection from using this computer's own credentials and files. */
    enum Login {
        /** It has no login, or the driver uses only what it is given. */
        AS_GIVEN,
        ISOLATED,
        /** Without them the driver would look for a wallet. */
        USER_AND_PASSWORD
    }

    private static final String HOST = "(?:[A-Za-z0-9_][\\w.-]{0,252}|\\[[0-9A-Fa-f:.]{2,45}])";
    private static final String PORT = "(?::\\d{1,5})?";
    private static final String HOSTS = HOST + PORT + "(?:," + HOST + PORT + "){0,20}";
    private static final String QUERY = "(?:\\?(?<settings>.*))?";

    /** libpq could take a database's name for a connection string. */
    private static final String DATABASE = "(?![^?]*%3[DdAa])[^?/=:@]*";

    private static final String DESCRIPTOR =
            "\\((?![^?]*\\((?!\\s*(?:DESCRIPTION|DESCRIPTION_LIST|ADDRESS_LIST|ADDRESS|HOST|PORT"
                    + "|PROTOCOL(?=\\s*=\\s*TCPS?\\s*\\))|CONNECT_DATA|SERVICE_NAME|SID|INSTANCE_NAME|SERVER|LOAD_BALANCE|FAILOVER|RETRY_COUNT"
                    + "|RETRY_DELAY|CONNECT_TIMEOUT|TRANSPORT_CONNECT_TIMEOUT|SECURITY|SSL_SERVER_DN_MATCH)\\s*=))"
                    + "\\s*DESCRIPTION(?:_LIST)?\\s*=[\\w\\s.()=$#-]*";

    private static final Map<String, UrlRule> BY_SCHEME = Map.of(
            "postgresql",
            rule(
                    "jdbc:postgresql://host:5432/database",
                    "jdbc:postgresql:(?://" + HOSTS + "/)?" + DATABASE + QUERY,
                    "&",
                    "user ssl sslmode sslnegotiation channelbinding currentschema options applicationname connecttimeout logintimeout"
                            + " sockettimeout tcpkeepalive targetservertype loadbalancehosts preparethreshold rewritebatchedinserts",
                    "sslrootcert",
                    Login.ISOLATED),
            "mariadb",
            mariadb(),
            "mysql",
            mariadb(),
            "sqlserver",
            rule(
                    "jdbc:sqlserver://host:1433;databaseName=name",
                    "jdbc:sqlserver://" + HOST + "?(?:\\\\[\\w$-]+)?" + PORT + "(?:;(?<settings>.*))?",
                    ";",
                    "user database databasename servername instancename port portnumber encrypt trustservercertificate"
                            + " hostnameincertificate applicationname applicationintent multisubnetfailover logintimeout sockettimeout"
                            + " packetsize sendstringparametersasunicode domain integratedsecurity=true|false authenticationscheme=ntlm"
                            + " authentication=sqlpassword|activedirectorypassword|activedirectoryserviceprincipal",
                    "cafile",
                    Login.AS_GIVEN),
            "oracle",
            rule(
                    "jdbc:oracle:thin:@host:1521/service",
                    "jdbc:oracle:thin:@(?:(?:tcps?://|//)?" + HOST + "(?:" + PORT
                            + "/[\\w.$#-]+|:\\d{1,5}:[\\w$#]+)|(?i:" + DESCRIPTOR + "))" + QUERY,
                    "&",
                    "currentschema defaultrowprefetch oracle.jdbc.readtimeout oracle.jdbc.timezoneasregion oracle.net.connect_timeout"
                            + " oracle.net.ssl_server_dn_match oracle.net.encryption_client oracle.net.encryption_types_client"
                            + " oracle.net.crypto_checksum_client oracle.net.crypto_checksum_types_client",
                    "javax.net.ssl.truststore",
                    Login.USER_AND_PASSWORD),
            "sqlite",
            rule("jdbc:sqlite:path", "jdbc:sqlite:[^?]+" + QUERY, "&", "mode=ro", "", Login.ISOLATED),
            "csv",
            rule(
                    "jdbc:csv:folder",
                    "jdbc:csv:[^?]+" + QUERY,
                    "&",
                    "encoding separator header_line",
                    "",
                    Login.AS_GIVEN));

    private static final Pattern SETTING_NAME = Pattern.compile("[\\w.$]{1,60}");

    /** A kind of database that has no rule is refused. */
    static UrlRule of(String field, Endpoint endpoint) {
        UrlRule rule = BY_SCHEME.get(endpoint.jdbcUrl().replaceFirst("(?s)^jdbc:(\\w+):.*", "$1"));
        if (rule == null) {
            throw new FieldProblem(
                    field,
                    field + ".jdbc_url: must start with one of "
                            + BY_SCHEME.keySet().stream()
                                    .sorted()
                                    .map(scheme -> "jdbc:" + scheme + ":")
                                    .collect(joining(", ")));
        }
        return rule;
    }

    /** Takes an endpoint whose password has been moved out of its URL. No message quotes a value. */
    void check(String field, Endpoint endpoint, Folders folders) {
        Matcher parts = url.matcher(endpoint.jdbcUrl());
        if (!parts.matches()) {
            throw new FieldProblem(field, field + ".jdbc_url: a request must give it in the form " + form + ".");
        }
        List<Map.Entry<String, String>> given =
                new ArrayList<>(endpoint.connectionProperties().entrySet());
        for (String setting : requireNonNullElse(parts.group("settings"), "").split(delimiter, -1)) {
            String[] nameAndValue = setting.split("=", 2);
            if (!setting.isBlank()) {
                given.add(Map.entry(nameAndValue[0], nameAndValue.length == 2 ? nameAndValue[1] : ""));
            }
        }
        given.forEach(setting -> check(field, setting.getKey().strip(), setting.getValue(), folders));
        Set<String> stated = given.stream()
                .map(setting ->
                        (setting.getKey().strip() + "=" + setting.getValue().strip()).toLowerCase(Locale.ROOT))
                .collect(toSet());
        if (stated.contains("integratedsecurity=true") && !stated.contains("authenticationscheme=ntlm")) {
            throw new FieldProblem(
                    field,
                    field + ": integratedSecurity alone would log in as the server's own account."
                            + " Add authenticationScheme=NTLM, with a user and a password.");
        }
        if (login == Login.USER_AND_PASSWORD && (endpoint.user() == null || endpoint.password() == null)) {
            throw new FieldProblem(field, field + ": needs a user and a password. Add them.");
        }
    }

    private void check(String field, String name, String value, Folders folders) {
        String lower = name.toLowerCase(Locale.ROOT);
        // Drivers decode the first of these in a URL, and Oracle's fills in ${NAME} from the environment.
        if (!file.isEmpty() && lower.equals(file) && !value.matches("(?s).*[%+{$].*|.*\\s")) {
            folders.require(field + "." + name, value);
        } else if (value.contains("${") || settings.stream().noneMatch(allowed -> allows(allowed, lower, value))) {
            throw new FieldProblem(
                    field,
                    field + ": a request may not give "
                            + (SETTING_NAME.matcher(name).matches()
                                    ? "the driver setting \"" + name + "\""
                                    : "such a driver setting")
                            + ", or not this value for it. It may give: " + String.join(", ", settings)
                            + (file.isEmpty() ? "" : ", " + file)
                            + ". Others can be added to the connector in the window.");
        }
    }

    private static boolean allows(String allowed, String name, String value) {
        String[] nameAndValues = allowed.split("=", 2);
        return nameAndValues[0].equals(name)
                && (nameAndValues.length == 1
                        || value.strip().toLowerCase(Locale.ROOT).matches(nameAndValues[1]));
    }

    private static UrlRule mariadb() {
        return rule(
                "jdbc:mariadb://host:3306/database",
                "jdbc:(?:mariadb|mysql)://" + HOSTS + "/[^?]+" + QUERY,
                "&",
                "user sslmode usessl trustservercertificate disablesslhostnameverification enabledsslprotocolsuites allowpublickeyretrieval"
                        + " connecttimeout sockettimeout tcpkeepalive usecompression useunicode characterencoding servertimezone",
                "serversslcert",
                Login.ISOLATED);
    }

    private static UrlRule rule(String form, String url, String delimiter, String settings, String file, Login login) {
        return new UrlRule(form, Pattern.compile(url), delimiter, List.of(settings.split(" ")), file, login);
    }
}
