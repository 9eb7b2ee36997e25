package io.maskwright.ui.execution;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.workspace.Progress;
import io.maskwright.ui.progress.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import org.junit.jupiter.api.Test;

class TableLinesTest {
    private final TableLines lines = new TableLines();
    private final List<Progress.TableRows> tables = new ArrayList<>(Tables.copying(2000));

    @Test
    void movesAFailedTableToTheTop() {
        lines.update(tables, true, Tables.START);
        tables.set(1500, Tables.table("table_1500", Progress.Stage.FAILED, 500, 0));
        lines.update(tables, true, Tables.START);

        assertThat(lines.rows())
                .extracting(row -> row.get().name())
                .hasSize(2000)
                .startsWith("table_1500", "table_0", "table_1");
    }

    @Test
    void updatesFiguresWithoutRebuildingTheList() {
        lines.update(tables, true, Tables.START);
        List<Object> changes = new ArrayList<>();
        lines.rows().addListener((ListChangeListener<Object>) changes::add);

        tables.set(7, Tables.table("table_7", Progress.Stage.COPYING, 900, 0));
        lines.update(tables, true, Tables.START);

        assertThat(lines.rows().get(7).get().pace().rows()).isEqualTo(900);
        assertThat(changes).isEmpty();
    }

    @Test
    void leavesAloneTheRowsOfTablesThatAreNotMoving() {
        List<Progress.TableRows> many = new ArrayList<>(IntStream.range(0, 20_000)
                .mapToObj(index -> new Progress.TableRows(
                        "t" + index, "t" + index, Progress.Stage.WAITING, 9, 0, 0, 0, 0, null, null, null, Map.of()))
                .toList());
        many.set(7, Tables.table("busy", Progress.Stage.COPYING, 500, 0));
        lines.update(many, true, Tables.START);
        List<String> changed = new ArrayList<>();
        lines.rows().forEach(row -> row.subscribe((before, now) -> changed.add(now.name())));

        lines.update(many, true, Tables.START.plusSeconds(1));

        assertThat(changed).containsExactly("busy");
    }
}
