package io.maskwright.core.plan;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import io.maskwright.core.masking.NumberLimits;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Joins;
import io.maskwright.core.schema.Labels;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a masked value must fit: every column that keys join to its own, as the target stores them. */
final class Shapes {
    private record Shared(
            int length,
            String charset,
            List<String> labels,
            @Nullable NumberLimits limits) {}

    private final Catalog source;
    private final Catalog target;
    private final Joins joins;
    private final Map<TableName, List<Table>> targetsBySource = new HashMap<>();
    private final Map<ColumnName, Shared> known = new HashMap<>();

    Shapes(List<Selection.Pass> passes, Catalog source, Catalog target, Joins joins) {
        this.source = source;
        this.target = target;
        this.joins = joins;
        for (Selection.Pass pass : passes) {
            target.table(pass.target())
                    .ifPresent(table -> targetsBySource
                            .computeIfAbsent(pass.source().name(), unused -> new ArrayList<>())
                            .add(table));
        }
    }

    Shape of(Table table, Column column) {
        ColumnName name = new ColumnName(table.name(), column.name());
        Shared shared = requireNonNullElseGet(known.get(name), () -> learn(joins.joined(name)));
        return new Shape(
                column.type().ofValues().kind(), shared.length(), shared.charset(), shared.labels(), shared.limits());
    }

    /** Once for a whole group, since thousands of tables may reference one key. */
    private Shared learn(Set<ColumnName> group) {
        List<ColumnType> types = group.stream()
                .flatMap(member ->
                        targetsBySource
                                .getOrDefault(
                                        member.table(),
                                        source.table(member.table()).stream().toList())
                                .stream()
                                .flatMap(table -> table.column(member.column()).stream()))
                .map(member -> member.type().ofValues())
                .toList();
        Shared shared = new Shared(
                types.stream().mapToInt(ColumnType::maxLength).min().orElse(Shape.UNLIMITED),
                charset(types),
                Labels.shared(source, group),
                NumberLimits.of(types));
        group.forEach(member -> known.put(member, shared));
        return shared;
    }

    /** ASCII fits every character set. */
    private String charset(List<ColumnType> types) {
        List<String> narrow = types.stream()
                .map(type -> requireNonNullElse(type.charset(), target.charset()))
                .filter(charset -> !charset.startsWith("UTF-"))
                .distinct()
                .toList();
        return narrow.isEmpty() ? "UTF-8" : narrow.size() == 1 ? narrow.get(0) : "US-ASCII";
    }
}
