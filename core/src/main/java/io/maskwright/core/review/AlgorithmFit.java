package io.maskwright.core.review;

import static java.util.stream.Collectors.groupingBy;

import io.maskwright.core.masking.Algorithm;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Shape;
import io.maskwright.core.masking.Trait;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Labels;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.ValueKind;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says which algorithms the structure of the source allows for a column. */
public final class AlgorithmFit {
    /** Rules nothing out, for as long as the source has not been read. */
    public static final AlgorithmFit UNKNOWN = new AlgorithmFit(List.of());

    private final Map<String, List<Table>> tablesByName;

    public AlgorithmFit(List<Table> tables) {
        tablesByName = tables.stream().collect(groupingBy(table -> table.name().name()));
    }

    /** The algorithms that fit every one of the columns. */
    public List<Algorithm> algorithmsFor(Collection<ColumnName> columns) {
        List<Needs> needs = columns.stream().flatMap(this::needs).distinct().toList();
        return Algorithms.all().stream()
                .filter(algorithm -> needs.stream().allMatch(need -> need.metBy(algorithm)))
                .toList();
    }

    /** Whether the column holds real dates, which have no spelling to describe. */
    public boolean holdsDates(ColumnName column) {
        return needs(column)
                .map(need -> need.shape().kind())
                .anyMatch(kind -> kind == ValueKind.DATE || kind == ValueKind.TIMESTAMP);
    }

    private Stream<Needs> needs(ColumnName name) {
        return tablesByName.getOrDefault(name.table().name(), List.of()).stream()
                .filter(table -> TableNames.mayMean(name.table(), table.name()))
                .flatMap(table -> table.column(name.column()).stream().map(column -> Needs.of(table, column)));
    }

    private record Needs(Shape shape, boolean nullable, boolean unique) {
        static Needs of(Table table, Column column) {
            ColumnType type = column.type().ofValues();
            return new Needs(
                    new Shape(
                            type.kind(), type.maxLength(), Shape.of(type.kind()).charset(), Labels.of(table, column)),
                    column.nullable(),
                    table.constraints().stream()
                            .anyMatch(key -> key.unique() && key.columns().equals(List.of(column.name()))));
        }

        boolean metBy(Algorithm algorithm) {
            return (nullable || !algorithm.has(Trait.WRITES_NULL))
                    && !(unique && algorithm.has(Trait.LOOKUP))
                    && algorithm.suits(shape);
        }
    }
}
