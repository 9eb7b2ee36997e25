package io.maskwright.core.inventory;

import io.maskwright.core.job.Relationship;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.Joins;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A job's relationships, less those whose columns the source no longer has. */
final class Relationships {
    private final Catalog source;
    private final List<Relationship> standing;

    Relationships(Catalog source, List<Relationship> declared) {
        this.source = source;
        this.standing = declared.stream()
                .filter(relationship -> columns(relationship)
                        .allMatch(column -> source.table(column.table())
                                .flatMap(table -> table.column(column.column()))
                                .isPresent()))
                .toList();
    }

    List<Relationship> standing() {
        return standing;
    }

    /** Adds only the proposals that involve a new column, so that one which a person deleted stays deleted. */
    List<Relationship> with(List<Relationship> proposed, Predicate<ColumnName> isNew) {
        return Stream.concat(
                        standing.stream(),
                        proposed.stream()
                                .filter(relationship -> !standing.contains(relationship)
                                        && columns(relationship).anyMatch(isNew)))
                .toList();
    }

    /** With the database's own keys. */
    Joins joins() {
        Joins joins = new Joins(source);
        standing.forEach(relationship -> joins.add(relationship.asKey(source)));
        return joins;
    }

    private Stream<ColumnName> columns(Relationship relationship) {
        return Stream.of(relationship.from(), relationship.to())
                .flatMap(end -> end.fieldNames().stream()
                        .map(column -> new ColumnName(source.name(end.schemaName(), end.tableName()), column)));
    }
}
