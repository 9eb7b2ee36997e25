package io.maskwright.core.connector.sqlite;

import static java.util.stream.Collectors.toSet;

import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Full-text indexes whose content lies in another table. They hold its words, so they are rebuilt after a load. */
final class FullText {
    private FullText() {}

    static void rebuild(Session session, List<TableCopy> copies) {
        List<Ddl> objects = Ddl.all(session);
        // A view may read any of the loaded tables.
        Set<String> changed = Stream.concat(
                        copies.stream().map(copy -> copy.target().name().name()),
                        objects.stream().filter(object -> object.is("view")).map(Ddl::name))
                .map(Ddl::fold)
                .collect(toSet());
        objects.stream()
                .filter(object -> object.fullText()
                        && object.option("content").filter(changed::contains).isPresent())
                .forEach(index -> command(session, index.name(), "rebuild"));
    }

    static void command(Session session, String index, String command) {
        session.execute(
                "INSERT INTO " + Sql.name(index) + " (" + Sql.name(index) + ") VALUES (" + Sql.text(command) + ")");
    }
}
