package io.maskwright.core.discovery;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Source;
import io.maskwright.core.schema.Table;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.PostgresDatabaseUnderTest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sample reaches all over a table, whatever its shape. */
class SamplingTest extends DatabaseTest {
    private static final String NUMBERS =
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 150000) ";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | (k int, i int, c7 text) | i |
            true  | (k int, i int, c7 text) PARTITION BY RANGE (i); CREATE TABLE p1 PARTITION OF t FOR VALUES FROM (0) TO (90000); CREATE TABLE p2 PARTITION OF t DEFAULT | i |
            true  | (k int, i int, c7 text) | i | DELETE FROM t WHERE i % 100 <> 0
            false | (k int, i int, c7 text) | i |
            false | (k INTEGER PRIMARY KEY, i int, c7 text) | iif(i = 150000, 9000000000000000000, i) |
            false | (k text PRIMARY KEY, i int, c7 text) WITHOUT ROWID | printf('key-%06d', i) |
            false | (k int, i int, c7 text, PRIMARY KEY (k, i)) WITHOUT ROWID | i / 500 |
            """)
    void spreadsAndSeesASparseColumn(boolean postgres, String definition, String key, @Nullable String then) {
        DatabaseUnderTest database = (postgres ? postgres() : sqlite())
                .load("CREATE TABLE t " + definition + ";" + NUMBERS + "INSERT INTO t SELECT " + key
                        + ", i, CASE WHEN i > 148500 THEN i || '@mail.test' END FROM n;"
                        + requireNonNullElse(then, ""));
        try (Source source = Profiling.open(database.url(), new Cancellation())) {
            Table table = source.catalog().tables().values().iterator().next();
            Supplier<List<Integer>> sampled = () ->
                    source.sampler().spread(table, List.of(table.column("i").orElseThrow()), 1000).display().stream()
                            .map(row -> Integer.valueOf(String.valueOf(row.get(0))))
                            .toList();

            List<Integer> rows = sampled.get();

            assertThat(rows).hasSizeBetween(500, 1000).doesNotHaveDuplicates().isEqualTo(sampled.get());
            assertThat(rows.stream().map(row -> (row - 1) / 15_000).distinct())
                    .as("tenths of the table")
                    .hasSize(10);
            assertThat(Profiling.found(Profiling.DEFAULT.of(source, done -> {})))
                    .containsEntry("t.c7", "EMAIL Email");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | jsonb | (SELECT jsonb_build_object('a', 'ada@mail.test', 'b', string_agg(md5(i::text), '')) FROM generate_series(1, 200000) i)
            false | text  | `'write to ada@mail.test ' || hex(zeroblob(10000000))`
            """)
    void readsOnlyTheStartOfHugeValues(boolean postgres, String type, String value) {
        DatabaseUnderTest database = (postgres ? postgres() : sqlite())
                .load("CREATE TABLE t (c1 " + type + "); INSERT INTO t VALUES (" + value + ")");
        try (Source source = Profiling.open(database.url(), new Cancellation())) {
            Table table = source.catalog().tables().values().iterator().next();

            assertThat(TableSample.take(source.sampler(), table).sample().bytes())
                    .isLessThan(20_000);
            assertThat(Profiling.found(Profiling.DEFAULT.of(source, done -> {})))
                    .containsOnlyKeys("t.c1");
        }
    }

    @Test
    void reportsTablesThatCannotBeReadAndJudgesTheirStructure() {
        PostgresDatabaseUnderTest database = postgres().load("""
                CREATE TABLE filtered (phone text);
                ALTER TABLE filtered ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
                CREATE TABLE open (n int)""");
        database.admin("CREATE TABLE closed (email text)");
        List<Integer> progress = new ArrayList<>();
        try (Source source = Profiling.open(database.url(), new Cancellation())) {
            Profile profile = Profiling.DEFAULT.of(source, progress::add);

            assertThat(profile.unreadable())
                    .extracting(one -> one.table().name())
                    .containsExactly("closed", "filtered");
            assertThat(Profiling.found(profile)).containsOnlyKeys("closed.email", "filtered.phone");
            assertThat(progress).containsExactly(1, 2, 3);
        }
    }

    @Test
    void stopsWhenCancelled() {
        Cancellation cancellation = new Cancellation();
        try (Source source = Profiling.open(
                sqlite().load("CREATE TABLE a (x); CREATE TABLE b (x)").url(), cancellation)) {
            assertThatThrownBy(() -> Profiling.DEFAULT.of(source, done -> cancellation.cancel()))
                    .isInstanceOf(Cancellation.Cancelled.class);
        }
    }
}
