package io.maskwright.app.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.maskwright.app.terminal.Printable;
import io.maskwright.app.terminal.TextTable;
import io.maskwright.core.plan.Preview;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays a preview out with a line for each value, which fits a terminal however many columns a table has. */
final class PreviewText {
    private static final int WIDEST_VALUE = 40;
    private static final int MOST_LINES = 4;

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
                int height = column.algorithm() == null ? 1 : MOST_LINES;
                List<String> before = pieces(cell.before(), height);
                List<String> after = pieces(cell.after(), height);
                lines.add(
                        number,
                        column.name(),
                        requireNonNullElse(column.algorithm(), "(kept)"),
                        before.get(0),
                        after.get(0));
                for (int line = 1; line < Math.max(before.size(), after.size()); line++) {
                    lines.add(
                            "",
                            "",
                            "",
                            line < before.size() ? before.get(line) : "",
                            line < after.size() ? after.get(line) : "");
                }
                number = "";
            }
        }
        return title + "\n" + lines;
    }

    /** A note or a document is masked all along its length, so it goes on over a few lines, broken at its spaces. */
    private static List<String> pieces(@Nullable String value, int height) {
        List<String> pieces = new ArrayList<>();
        String rest = value == null ? "NULL" : Printable.cut(value, height * WIDEST_VALUE);
        while (pieces.size() < height - 1 && rest.length() > WIDEST_VALUE && rest.lastIndexOf(' ', WIDEST_VALUE) > 0) {
            int space = rest.lastIndexOf(' ', WIDEST_VALUE);
            pieces.add(rest.substring(0, space));
            rest = rest.substring(space + 1);
        }
        pieces.add(Printable.cut(rest, WIDEST_VALUE));
        return pieces;
    }
}
