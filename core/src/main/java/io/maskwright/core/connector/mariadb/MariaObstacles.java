package io.maskwright.core.connector.mariadb;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.SetAside.Kind;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lists what must be out of the way during a load. Triggers cannot be disabled, so they are dropped. Foreign keys are
 * not checked by our sessions, and go only where a large table's indexes do.
 */
record MariaObstacles(Session session, Catalog catalog) {
    private static final Pattern INDEX =
            Pattern.compile("(?:UNIQUE )?KEY (\"(?:[^\"]|\"\")*+\") \\((\"(?:[^\"]|\"\")*+\")?.*");

    List<SetAside> list(Collection<TableName> tables, Set<TableName> large) {
        List<SetAside> found = new ArrayList<>();
        for (StoredProgram.Trigger trigger : StoredProgram.triggers(session, Set.copyOf(tables)::contains)) {
            String name = trigger.program().name();
            found.add(new SetAside(
                    Kind.TRIGGER,
                    trigger.table(),
                    name,
                    null,
                    List.of("DROP TRIGGER IF EXISTS " + Sql.name(name)),
                    trigger.program().statements()));
        }
        for (Table table : catalog.tables().values()) {
            List<ForeignKey> keys = table.foreignKeys().stream()
                    .filter(key -> large.contains(key.table()) || large.contains(key.parent()))
                    .toList();
            if (!keys.isEmpty() || large.contains(table.name())) {
                List<String> lines = MariaStructure.createTable(session, table.name())
                        .lines()
                        .map(line -> line.strip().replaceFirst(",$", ""))
                        .toList();
                keys.forEach(key -> found.add(foreignKey(key, lines)));
                if (large.contains(table.name())) {
                    indexes(table, lines).ifPresent(found::add);
                }
            }
        }
        return found;
    }

    private static SetAside foreignKey(ForeignKey key, List<String> lines) {
        String alter = "ALTER TABLE " + Sql.name(key.table());
        String definition = lines.stream()
                .filter(line -> line.startsWith("CONSTRAINT " + Sql.name(key.name()) + " FOREIGN KEY"))
                .findFirst()
                .orElseThrow();
        return new SetAside(
                Kind.FOREIGN_KEY,
                key.table(),
                key.name(),
                key,
                List.of(alter + " DROP FOREIGN KEY " + Sql.name(key.name())),
                List.of(alter + " ADD " + definition));
    }

    /** All in one statement, which builds them from one scan and in their old order. */
    private static Optional<SetAside> indexes(Table table, List<String> lines) {
        // Without a primary key a unique key holds the rows, and an AUTO_INCREMENT column needs some index at all
        // times.
        List<Matcher> indexes = lines.stream()
                .map(INDEX::matcher)
                .filter(Matcher::matches)
                .filter(index -> lines.stream()
                        .noneMatch(line -> line.startsWith(index.group(2) + " ") && line.contains(" AUTO_INCREMENT")))
                .toList();
        if (indexes.isEmpty() || table.primaryKey().isEmpty() || MariaCatalog.versioned(table)) {
            return Optional.empty();
        }
        String alter = "ALTER TABLE " + Sql.name(table.name());
        return Optional.of(new SetAside(
                Kind.CONSTRAINT,
                table.name(),
                "the indexes of " + table.name(),
                null,
                List.of(alter
                        + indexes.stream()
                                .map(index -> " DROP KEY " + index.group(1))
                                .collect(joining(","))),
                List.of(alter
                        + indexes.stream().map(index -> " ADD " + index.group()).collect(joining(",")))));
    }
}
