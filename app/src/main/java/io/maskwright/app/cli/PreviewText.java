package io.maskwright.app.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.app.terminal.Printable;
import io.maskwright.app.terminal.TextTable;
import io.maskwright.core.plan.Preview;
import org.jspecify.annotations.Nullable;

/** Lays a preview out with a line for each value, which fits a terminal however many columns a table has. */
final class PreviewText {
    private static final int WIDEST_VALUE = 40;

    private PreviewText() {}

    static String of(Preview preview) {
        return preview.tables().isEmpty()
                ? "The job masks no table."
                : preview.tables().stream().map(PreviewText::table).collect(joining("\n\n"));
    }

    private static String table(Preview.TableRows table) {
        String title = "Table " + Printable.line(table.table().toString());
        if (table.rows() == 0) {
            return title + " has no rows.";
        }
        TextTable lines = new TextTable("ROW", "COLUMN", "ALGORITHM", "BEFORE", "AFTER");
        for (int row = 0; row < table.rows(); row++) {
            String number = Integer.toString(row + 1);
            for (Preview.ColumnCells column : table.columns()) {
                Preview.Cell cell = column.cells().get(row);
                lines.add(
                        number,
                        column.name(),
                        requireNonNullElse(column.algorithm(), "(kept)"),
                        value(cell.before()),
                        value(cell.after()));
                number = "";
            }
        }
        return title + "\n" + lines;
    }

    private static String value(@Nullable String value) {
        return value == null ? "NULL" : Printable.cut(value, WIDEST_VALUE);
    }
}
