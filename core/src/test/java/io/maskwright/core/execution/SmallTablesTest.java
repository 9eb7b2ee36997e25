package io.maskwright.core.execution;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import io.maskwright.core.workspace.Execution;
import io.maskwright.core.workspace.Progress;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmallTablesTest extends DatabaseTest {
    private static final int TABLES = 55;
    private static final String TABLE = """
            CREATE TABLE t%1$d (id integer PRIMARY KEY, surname text, floor integer, parent integer REFERENCES t%2$d (id));
            CREATE INDEX t%1$d_parent ON t%1$d (parent);
            INSERT INTO t%1$d VALUES (1, 'Zorblat', 7, 1), (2, 'Quenmire', 7, 1);
            """;

    private DatabaseUnderTest source;
    private DatabaseUnderTest target;

    /** The last table has no mask, so no sample tries its rows before the run. */
    private TestJob job(String kind) {
        Supplier<DatabaseUnderTest> database = kind.equals("sqlite") ? this::sqlite : this::postgres;
        source = database.get()
                .load(IntStream.range(0, TABLES)
                        .mapToObj(table -> TABLE.formatted(table, table / 2))
                        .collect(joining("", "BEGIN;", "UPDATE t54 SET surname = NULL; COMMIT;")));
        target = database.get();
        return workbench
                .job(source, target)
                .mask(IntStream.range(0, TABLES - 1)
                        .mapToObj(table -> "t" + table + ".surname=LastName")
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "sqlite"})
    void aTableThatFailsTakesNoOtherOfItsBundleWithIt(String kind) {
        TestJob job = job(kind);
        target.takeStructureOf(source);
        target.load("CREATE UNIQUE INDEX one_a_floor ON t54 (floor);");

        Execution failed = workbench.run(job, RunOptions.DEFAULT);

        assertThat(failed.error()).contains("t54: ");
        assertThat(failed.progress().tables())
                .filteredOn(table -> !table.target().endsWith("t54"))
                .hasSize(TABLES - 1)
                .allMatch(table -> table.unloadedRows() == 2 && table.loadedRows() == 2);
        source.load("UPDATE t54 SET floor = id; CREATE UNIQUE INDEX one_a_floor ON t54 (floor);");
        assertThat(ClubTest.keptRows(workbench.restart())).isEqualTo(2L * (TABLES - 1));
        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.counts()).isEqualTo(source.counts());
        assertFreeOf(target.contents(), "Zorblat", "Quenmire");
    }

    @Test
    void plainIndexesStayInPlaceAndAreVerifiedLikeTheOthers() {
        TestJob job = job("postgresql");
        source.load("""
                CLUSTER t1 USING t1_parent; CREATE INDEX t2_blocks ON t2 USING brin (floor);
                ALTER TABLE t3 REPLICA IDENTITY USING INDEX t3_pkey; ALTER TABLE t4 ADD CHECK (floor < 5) NOT VALID""");

        Execution execution = workbench.succeed(job);

        assertThat(execution.progress().postLoad()).contains(new Progress.Restored("Indexes", 1, 1));
        assertThat(target.structure()).isEqualTo(source.structure());
        assertThat(target.value("SELECT count(DISTINCT tablename) FROM pg_stats WHERE schemaname = 'public'"))
                .isEqualTo("55");
        target.load("DROP INDEX t9_parent");
        assertThat(workbench.services().verify(null).execute().faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.message()).contains("t9_parent"));
    }

    @Test
    void anIndexKeepsNoStatisticsOfReplacedRows() {
        TestJob job = job("postgresql");
        source.load("CREATE INDEX t53_folded ON t53 (lower(surname)) WHERE floor = 1;");
        target.takeStructureOf(source);
        target.load("INSERT INTO t53 VALUES (1, 'Zorblat', 1), (2, 'Zorblat', 1); ANALYZE t53;");

        workbench.succeed(job, Workbench.REPLACE);

        assertFreeOf(target.contents(), "Zorblat", "zorblat");
    }

    @Test
    void aBundleWhoseRecordFailsIsNotLoadedTwice() {
        DatabaseUnderTest store = sqlite();
        TestJob job = job("sqlite").set("restartability: {data_source: {jdbc_url: '" + store.url() + "'}}");
        workbench.succeed(job);
        store.load("""
                CREATE TRIGGER broken BEFORE INSERT ON "Restartability" WHEN new.kind = 'unit'
                BEGIN SELECT abs(-9223372036854775807 - 1); END;""");

        assertThat(workbench.fail(job, Workbench.REPLACE))
                .contains("restartability store")
                .doesNotContain("t0: ");

        store.load("DROP TRIGGER broken;");
        workbench.restart();
        assertThat(target.counts()).isEqualTo(source.counts());
    }

    @Test
    void manySqliteTablesAreAllAnalyzed() {
        source = sqlite().load(IntStream.range(0, 101)
                .mapToObj(table -> TABLE.formatted(table, 0))
                .collect(joining("", "BEGIN;", "COMMIT;")));
        target = sqlite();

        workbench.succeed(workbench.job(source, target));

        assertThat(target.value("SELECT count(*) FROM sqlite_stat1 WHERE idx LIKE '%parent'"))
                .isEqualTo("101");
    }
}
