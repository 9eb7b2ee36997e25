package io.maskwright.core.connector;

import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A few rows of a table, in a format that can display every column. */
public record Sample(RowFormat format, List<Column> columns, RowBatch rows) {
    /** A sample ends early rather than grow past this. */
    public static final int MAX_BYTES = 4 << 20;

    public List<List<@Nullable String>> display() {
        return format.display(rows, columns);
    }

    /** The values of one column that are not NULL, as a person would read them. */
    public List<String> values(String column) {
        int at = columns.stream().map(Column::name).toList().indexOf(column);
        return at < 0
                ? List.of()
                : display().stream()
                        .flatMap(row -> Stream.ofNullable(row.get(at)))
                        .toList();
    }
}
