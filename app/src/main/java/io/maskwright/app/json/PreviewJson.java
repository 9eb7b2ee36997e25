package io.maskwright.app.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.maskwright.core.plan.Preview;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A few rows of each table before and after masking. */
public record PreviewJson(List<Table> tables) {
    public record Table(String sourceKey, int rows, List<Column> columns) {}

    public record Column(String fieldName, @Nullable String algorithmName, List<Cell> cells) {}

    /** Here null stands for NULL, so it is written. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Cell(@Nullable String before, @Nullable String after) {}

    public static PreviewJson of(Preview preview) {
        return new PreviewJson(preview.tables().stream()
                .map(table -> new Table(
                        table.table().toString(),
                        table.rows(),
                        table.columns().stream().map(PreviewJson::column).toList()))
                .toList());
    }

    private static Column column(Preview.ColumnCells column) {
        return new Column(
                column.name(),
                column.algorithm(),
                column.cells().stream()
                        .map(cell -> new Cell(cell.before(), cell.after()))
                        .toList());
    }
}
