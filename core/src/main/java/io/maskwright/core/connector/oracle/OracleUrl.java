package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.job.Endpoint;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a URL.
 *
 * @param forDriver the URL without the schema, a setting that the driver does not know
 * @param schema as it was typed; empty for the user's own
 */
record OracleUrl(String forDriver, String schema) {
    static final String SCHEMA = "currentSchema";
    private static final Pattern SETTING = Pattern.compile("(?i)([?&])" + SCHEMA + "=([^&]*)&?");

    static OracleUrl of(Endpoint endpoint) {
        Matcher setting = SETTING.matcher(endpoint.jdbcUrl());
        if (!setting.find()) {
            return new OracleUrl(
                    endpoint.jdbcUrl(), endpoint.connectionProperties().getOrDefault(SCHEMA, ""));
        }
        String schema = setting.group(2);
        return new OracleUrl(setting.replaceFirst("$1").replaceFirst("[?&]$", ""), schema);
    }

    /** As in SQL, a name is in capitals unless it is quoted. */
    String quotedSchema() {
        return schema.matches("\"[^\"]+\"") ? schema : Sql.name(schema.toUpperCase(Locale.ROOT));
    }
}
