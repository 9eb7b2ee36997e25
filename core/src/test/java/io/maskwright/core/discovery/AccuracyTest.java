package io.maskwright.core.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.SqliteDatabaseUnderTest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scores discovery on invented schemas, under their own names and under meaningless ones. */
class AccuracyTest extends DatabaseTest {
    private record Labelled(String label, String name, String type, List<String> values) {
        String value(int row) {
            String first = values.get(0);
            return first.endsWith("..")
                    ? Integer.toString(Integer.parseInt(first.replace("..", "")) + row)
                    : Sql.text(values.get(row));
        }
    }

    private static final int ROWS = 6;

    @ParameterizedTest
    @CsvSource({
        "tuning.txt, false, 1.00, 1.00",
        "tuning.txt, true, 0.94, 0.94",
        "held-out.txt, false, 0.98, 0.92",
        "held-out.txt, true, 0.80, 0.85"
    })
    void findsThePersonalColumnsAndLittleElse(String file, boolean blind, double recall, double precision) {
        SqliteDatabaseUnderTest database = sqlite();
        Map<String, String> personal = new HashMap<>();
        Map<String, String> harmless = new HashMap<>();
        int number = 0;
        for (Map.Entry<String, List<Labelled>> table : read(file).entrySet()) {
            String name = blind ? "t" + number++ : table.getKey();
            List<String> definitions = new ArrayList<>();
            for (Labelled column : table.getValue()) {
                String own = blind ? "c" + definitions.size() : column.name();
                definitions.add(Sql.name(own) + " " + column.type());
                if (!column.label().equals("?")) {
                    (column.label().equals("+") ? personal : harmless)
                            .put(name + "." + own, table.getKey() + "." + column.name());
                }
            }
            database.load("CREATE TABLE " + name + " (" + String.join(", ", definitions) + "); INSERT INTO " + name
                    + " VALUES "
                    + IntStream.range(0, ROWS)
                            .mapToObj(row -> table.getValue().stream()
                                    .map(column -> column.value(row))
                                    .collect(joining(", ", "(", ")")))
                            .collect(joining(", ")));
        }

        Set<String> found =
                Profiling.found(Profiling.DEFAULT.of(database.url())).keySet();

        double total = personal.size();
        personal.keySet().removeAll(found);
        harmless.keySet().retainAll(found);
        double caught = total - personal.size();
        String outcome = "of " + total + " missed " + personal.values() + ", and flagged " + harmless.values();
        assertThat(caught / total).as(outcome).isGreaterThanOrEqualTo(recall);
        assertThat(caught / (caught + harmless.size())).as(outcome).isGreaterThanOrEqualTo(precision);
    }

    private static Map<String, List<Labelled>> read(String file) {
        Map<String, List<Labelled>> tables = new LinkedHashMap<>();
        List<Labelled> columns = new ArrayList<>();
        for (String line : new String(Words.resource(file), UTF_8).lines().toList()) {
            List<String> cells = List.of(line.split(" \\| "));
            if (line.startsWith("#")) {
                continue;
            }
            if (cells.size() == 1) {
                columns = new ArrayList<>();
                tables.put(line, columns);
            } else {
                columns.add(new Labelled(
                        cells.get(0),
                        cells.get(1),
                        cells.get(2),
                        List.of(cells.get(3).split("; "))));
            }
        }
        return tables;
    }
}
