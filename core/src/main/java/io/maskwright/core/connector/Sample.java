package io.maskwright.core.connector;

import io.maskwright.core.rows.RowBatch;
import io.maskwright.core.rows.RowFormat;
import io.maskwright.core.schema.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A few rows of a table, in a format that can display every column. */
public record Sample(RowFormat format, List<Column> columns, RowBatch rows) {
    /** A sample ends early rather than grow past this. */
    public static final int MAX_BYTES = 4 << 20;

    public List<List<@Nullable String>> display() {
        return format.display(rows, columns);
    }
}
