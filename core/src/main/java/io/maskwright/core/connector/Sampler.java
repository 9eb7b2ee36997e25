package io.maskwright.core.connector;

import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import java.util.List;

/** Looks at a table's values at a cost that does not grow with the table. Unchanged tables give the same answers. */
public interface Sampler {
    /** Longer values are cut to this many characters or bytes. */
    int VALUE_LENGTH = 2000;

    /** The stored size above which even the start of a value is costly to read. */
    int LARGE_BYTES = 32 << 10;

    /** How many rows {@link #countHeld} looks at where no index helps. */
    int SCAN_ROWS = 200_000;

    /** Up to so many rows from all over the table. Large values come as NULL or empty. */
    Sample spread(Table table, List<Column> columns, int rows);

    /** Searches more widely for rows in which any of the columns is not blank. It reads large values too. */
    Sample filled(Table table, List<Column> columns, int rows);

    /** How many of the distinct values occur in a column. */
    int countHeld(Table table, Column column, boolean indexed, List<String> values);
}
