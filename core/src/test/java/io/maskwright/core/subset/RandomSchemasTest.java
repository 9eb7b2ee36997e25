package io.maskwright.core.subset;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Set -Dsubset.schemas to try more than the suite has time for. */
class RandomSchemasTest extends DatabaseTest {
    @Test
    void sqliteAgreesWithTheReference() {
        agrees(sqlite(), sqlite(), 0, 30, schema -> "BEGIN;" + schema.script(false, " WITHOUT ROWID") + "COMMIT;");
    }

    @Test
    void postgresqlAgreesWithTheReference() {
        agrees(postgres(), postgres(), 1000, 5, schema -> schema.script(true, ""));
    }

    @Test
    void mariadbAgreesWithTheReference() {
        agrees(mariadb(), mariadb(), 2000, 4, schema -> "SET foreign_key_checks = 0;" + schema.script(false, ""));
    }

    /** The schemas share no key, so one run serves them all. */
    private void agrees(
            DatabaseUnderTest source,
            DatabaseUnderTest target,
            int firstSeed,
            int count,
            Function<RandomSchema, String> script) {
        List<RandomSchema> schemas = IntStream.range(0, Integer.getInteger("subset.schemas", count))
                .mapToObj(at -> new RandomSchema(firstSeed + at))
                .toList();
        source.load(schemas.stream().map(script).collect(joining()));

        workbench.succeed(workbench
                .job(source, target)
                .set("subset: " + schemas.stream().flatMap(RandomSchema::starts).toList() + ", relationships: "
                        + schemas.stream().flatMap(RandomSchema::relationships).toList()));

        Map<String, List<Integer>> expected = new TreeMap<>();
        schemas.forEach(schema -> expected.putAll(schema.expected()));
        Map<String, List<Integer>> copied = new TreeMap<>();
        expected.keySet().forEach(table -> copied.put(table, new ArrayList<>()));
        target.query(expected.keySet().stream()
                        .map(table -> "SELECT '" + table + "' AS name, n FROM " + table)
                        .collect(joining(" UNION ALL ", "", " ORDER BY 2")))
                .forEach(row ->
                        copied.get(row.replaceFirst("\\|.*", "")).add(Integer.valueOf(row.replaceFirst(".*\\|", ""))));
        expected.forEach(
                (table, rows) -> assertThat(copied.get(table)).as(table).isEqualTo(rows));
        int all = schemas.stream().mapToInt(RandomSchema::size).sum();
        assertThat(expected.values().stream().mapToInt(List::size).sum()).isBetween(all / 5, all * 9 / 10);
    }
}
