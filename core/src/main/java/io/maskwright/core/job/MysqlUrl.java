package io.maskwright.core.job;

import io.maskwright.core.problem.UsageException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates a {@code mysql://} URL into one for the JDBC driver, which takes its settings as they are, without decoding. */
final class MysqlUrl {
    private static final Pattern PARTS = Pattern.compile(
            "(?:(?<user>[^:/?]*)(?::(?<password>[^/]*))?@)?(?<host>[^@/?]+)/(?<database>[^@/?]+)(?:\\?(?<query>.*))?");

    private MysqlUrl() {}

    /** Takes what follows {@code ://}. */
    static String toJdbc(String address) {
        Matcher parts = PARTS.matcher(address);
        if (!parts.matches()) {
            throw new UsageException("The URL is not of the form mysql://user:password@host:port/database.");
        }
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (String name : List.of("user", "password")) {
            String value = parts.group(name) == null ? "" : PercentEncoding.decode(parts.group(name));
            if (value.contains("&")) {
                throw new UsageException("This driver's URL cannot hold a " + name
                        + " with & in it. Give it through \"user\" or \"password_from\".");
            }
            if (!value.isEmpty()) {
                query.add(name + "=" + value);
            }
        }
        Optional.ofNullable(parts.group("query")).ifPresent(query::add);
        return "jdbc:mariadb://" + parts.group("host") + "/" + PercentEncoding.decode(parts.group("database")) + query;
    }
}
