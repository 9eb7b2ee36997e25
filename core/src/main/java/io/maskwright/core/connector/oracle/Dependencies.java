package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.jdbc.Session;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What each view and program of the schema reads, by name. An object elsewhere is written with a dot before it. */
record Dependencies(Map<String, List<String>> direct) {
    private static final String SQL = """
            SELECT name, CASE WHEN referenced_owner = owner AND referenced_link_name IS NULL THEN referenced_name ELSE '.' || referenced_name END
            FROM all_dependencies WHERE owner = :schema AND type <> 'TRIGGER'
              AND (referenced_link_name IS NOT NULL OR referenced_owner NOT IN ('SYS', 'PUBLIC'))""";

    static Dependencies read(Session session) {
        return new Dependencies(
                session.grouped(DataDictionary.sql(SQL), row -> row.getString(1), row -> row.getString(2)));
    }

    /** The object and all that it reads, however indirectly. So a reader's set is larger than that of what it reads. */
    Set<String> closure(String name) {
        Set<String> found = new HashSet<>(Set.of(name));
        Deque<String> waiting = new ArrayDeque<>(found);
        while (!waiting.isEmpty()) {
            direct.getOrDefault(waiting.pop(), List.of()).stream()
                    .filter(found::add)
                    .forEach(waiting::push);
        }
        return found;
    }
}
