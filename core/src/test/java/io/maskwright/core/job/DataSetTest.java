package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DataSetTest {
    private static final TableName ORDERS = new TableName("shop", "orders");
    private static final TableName LOUD_ORDERS = new TableName("shop", "ORDERS");
    private static final TableName PEOPLE = new TableName("shop", "people");
    private static final TableName SCRATCH = new TableName("shop", "tmp_people");
    private static final List<TableName> TABLES = List.of(ORDERS, LOUD_ORDERS, PEOPLE, SCRATCH);

    private final Job job = Job.strict(
            "shop",
            new Job.Endpoints(Endpoint.of("jdbc:sqlite:shop.db"), null),
            new DiscoverySettings(List.of(), List.of(), List.of("tmp_*"), List.of(), true, null),
            "");

    @Test
    void leavingATableOutKeepsThePatternsThatStillHold() {
        Job edited = new DataSet(job, TABLES).copying(Set.of(ORDERS, LOUD_ORDERS), List.of());

        assertThat(edited.discovery().exclude()).containsExactly("tmp_*", "shop.people");
        assertThat(edited.dataInfo()).isEmpty();
    }

    @Test
    void copiesExactlyWhatIsWanted() {
        for (Set<TableName> wanted : List.of(Set.of(SCRATCH), Set.of(ORDERS, PEOPLE), Set.copyOf(TABLES))) {
            DataSet edited = new DataSet(new DataSet(job, TABLES).copying(wanted, List.of()), TABLES);

            assertThat(TABLES.stream().filter(edited::copies)).containsExactlyInAnyOrderElementsOf(wanted);
        }
    }

    @Test
    void aTargetNameSurvivesChangesToOtherTables() {
        DataSet plain = new DataSet(job, TABLES);
        Job renamed = plain.withEntry(PEOPLE, plain.entry(PEOPLE).source(), new TableEntry.Target(null, "folk", null));

        Job edited = new DataSet(renamed, TABLES).copying(Set.of(PEOPLE), List.of());

        assertThat(new DataSet(edited, TABLES).entry(PEOPLE).target().tableName())
                .isEqualTo("folk");
    }

    @Test
    void aTableThatIsLeftOutGetsItsEntryBack() {
        TableEntry decided = decided(TableEntry.Rows.NONE);
        DataSet whole = new DataSet(job.withDataInfo(List.of(decided)), TABLES);
        List<TableEntry> leftOut = whole.leftOut(Set.of(SCRATCH), List.of());
        DataSet narrowed = new DataSet(whole.copying(Set.of(SCRATCH), List.of()), TABLES);

        assertThat(narrowed.leftOut(Set.of(ORDERS), leftOut)).containsExactly(decided);
        assertThat(narrowed.leftOut(Set.of(PEOPLE), leftOut)).isEmpty();
        assertThat(narrowed.copying(Set.of(PEOPLE), leftOut).dataInfo()).containsExactly(decided);
    }

    @Test
    void aSkippedTableKeepsItsDecisionsWhenItIsCopied() {
        DataSet skipping = new DataSet(job.withDataInfo(List.of(decided(TableEntry.Rows.SKIP))), TABLES);

        assertThat(skipping.copying(Set.of(PEOPLE), List.of()).dataInfo())
                .containsExactly(decided(TableEntry.Rows.ALL));
    }

    @Test
    void picksOneOfTwentyThousandTablesAndThenAll() {
        List<TableName> many = IntStream.range(0, 20_000)
                .mapToObj(number -> new TableName("shop", "t" + number))
                .toList();

        DataSet one = new DataSet(new DataSet(job, many).copying(Set.of(many.get(7)), List.of()), many);

        assertThat(many.stream().filter(one::copies)).containsExactly(many.get(7));
        assertThat(one.copying(Set.copyOf(many), List.of())).isEqualTo(job);
    }

    private TableEntry decided(TableEntry.Rows rows) {
        TableEntry blank = new DataSet(job, TABLES).entry(PEOPLE);
        return new TableEntry(
                blank.source(),
                blank.target(),
                rows,
                List.of(new TableEntry.ColumnRule("name", null, "FirstName", null, Map.of())),
                List.of());
    }
}
