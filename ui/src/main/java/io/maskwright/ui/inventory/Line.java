package io.maskwright.ui.inventory;

import io.maskwright.core.schema.ColumnName;
import java.util.List;

/** A line of the grid. It names its columns and holds no decision, so an edit leaves the lines as they are. */
sealed interface Line {
    /** What a decision on this line applies to. */
    List<ColumnName> columns();

    record OfColumn(ColumnName column) implements Line {
        @Override
        public List<ColumnName> columns() {
            return List.of(column);
        }
    }

    record Heading(String title, List<ColumnName> columns, boolean folded) implements Line {}
}
