package io.maskwright.core.connector.mariadb;

import static java.util.stream.Collectors.toMap;

import io.maskwright.core.connector.Carryover.Counter;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Carries the next values of AUTO_INCREMENT columns and sequences. A target's counter only ever moves forward. */
final class MariaCounters {
    private MariaCounters() {}

    static List<Counter> read(Session session) {
        List<Counter> counters = new ArrayList<>(session.query(
                "SELECT '', table_name, auto_increment FROM information_schema.tables WHERE table_schema = DATABASE() AND auto_increment IS NOT NULL",
                row -> new Counter(
                        CatalogDraft.name(row),
                        new ColumnName(CatalogDraft.name(row), ""),
                        row.getBigDecimal(3)
                                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                                .longValue(),
                        false)));
        sequences(session)
                .forEach(name -> counters.add(new Counter(
                        name, null, session.number("SELECT next_not_cached_value FROM " + Sql.name(name)), false)));
        return counters;
    }

    static void advance(Session session, List<TableCopy> copies, List<Counter> wanted) {
        Map<TableName, Long> now = read(session).stream().collect(toMap(Counter::name, Counter::value));
        for (Counter counter : wanted) {
            if (counter.owner() == null && now.containsKey(counter.name())) {
                // SETVAL itself refuses to go back.
                session.execute("DO SETVAL(" + Sql.name(counter.name()) + ", " + counter.value() + ", 0)");
            }
            copies.stream()
                    .filter(copy -> copy.source().name().equals(counter.name())
                            && now.getOrDefault(copy.target().name(), Long.MAX_VALUE) < counter.value())
                    .forEach(copy -> session.execute(
                            "ALTER TABLE " + Sql.name(copy.target().name()) + " AUTO_INCREMENT = " + counter.value()));
        }
    }

    static List<TableName> sequences(Session session) {
        return session.query(
                "SELECT '', table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type = 'SEQUENCE'",
                CatalogDraft::name);
    }
}
