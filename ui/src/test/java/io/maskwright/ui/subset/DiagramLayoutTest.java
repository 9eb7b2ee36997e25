package io.maskwright.ui.subset;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiagramLayoutTest {
    @Test
    void givesEveryTableAPlaceOfItsOwnAndWithoutCyclesPutsParentsFirst() {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            boolean cycles = seed % 2 == 0;
            List<TableName> tables = IntStream.range(0, seed < 2 ? 500 : 2 + random.nextInt(40))
                    .mapToObj(number -> new TableName("", "t" + number))
                    .toList();
            List<ForeignKey> links = random.ints(random.nextInt(2 * tables.size()), 1, tables.size())
                    .mapToObj(child -> new ForeignKey(
                            "",
                            tables.get(child),
                            List.of("a"),
                            tables.get(random.nextInt(cycles ? tables.size() : child)),
                            List.of("b")))
                    .toList();

            Map<TableName, DiagramLayout.Cell> cells = DiagramLayout.of(tables, links);

            assertThat(cells).containsOnlyKeys(tables);
            assertThat(cells.values().stream().map(cell -> cell.column() + "/" + Math.floor(cell.row())))
                    .doesNotHaveDuplicates();
            assertThat(links)
                    .allMatch(link -> cycles
                            || cells.get(link.parent()).column()
                                    < cells.get(link.table()).column());
        }
    }
}
