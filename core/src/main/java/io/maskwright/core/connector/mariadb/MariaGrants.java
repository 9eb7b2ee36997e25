package io.maskwright.core.connector.mariadb;

import io.maskwright.core.connector.jdbc.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What SHOW GRANTS says that this user may do in the whole of the connection's database. */
record MariaGrants(Set<String> inDatabase, Set<String> everywhere) {
    private static final Pattern GRANT = Pattern.compile("GRANT (.*?) ON (\\*|[`\"](.*)[`\"])\\.\\* TO .*");
    private static final String ALL = "ALL PRIVILEGES";

    static MariaGrants read(Session session) {
        Set<String> inDatabase = new HashSet<>();
        Set<String> everywhere = new HashSet<>();
        for (String line : session.texts("SHOW GRANTS")) {
            Matcher grant = GRANT.matcher(line);
            if (grant.matches()
                    && (grant.group(3) == null || session.holds("SELECT DATABASE() LIKE ?", grant.group(3)))) {
                List<String> privileges = List.of(grant.group(1).split(", ?", -1));
                inDatabase.addAll(privileges);
                if (grant.group(3) == null) {
                    everywhere.addAll(privileges);
                }
            }
        }
        return new MariaGrants(inDatabase, everywhere);
    }

    List<String> missing(String... privileges) {
        return Stream.of(privileges)
                .filter(privilege -> !inDatabase.contains(ALL) && !inDatabase.contains(privilege))
                .toList();
    }

    boolean mayNameAnotherDefiner() {
        return Stream.of(ALL, "SUPER", "SET USER", "SET_USER_ID", "SET_ANY_DEFINER")
                .anyMatch(everywhere::contains);
    }
}
