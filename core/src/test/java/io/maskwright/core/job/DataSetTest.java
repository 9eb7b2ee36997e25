package io.maskwright.core.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Set;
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
        Job edited = new DataSet(job, TABLES).copying(Set.of(ORDERS, LOUD_ORDERS));

        assertThat(edited.discovery().exclude()).containsExactly("tmp_*", "shop.people");
        assertThat(edited.dataInfo()).isEmpty();
    }

    @Test
    void copiesExactlyWhatIsWanted() {
        for (Set<TableName> wanted : List.of(Set.of(SCRATCH), Set.of(ORDERS, PEOPLE), Set.copyOf(TABLES))) {
            DataSet edited = new DataSet(new DataSet(job, TABLES).copying(wanted), TABLES);

            assertThat(TABLES.stream().filter(edited::copies)).containsExactlyInAnyOrderElementsOf(wanted);
        }
    }

    @Test
    void aTargetNameSurvivesChangesToOtherTables() {
        DataSet plain = new DataSet(job, TABLES);
        Job renamed = plain.withEntry(PEOPLE, plain.entry(PEOPLE).source(), new TableEntry.Target(null, "folk", null));

        Job edited = new DataSet(renamed, TABLES).copying(Set.of(PEOPLE));

        assertThat(new DataSet(edited, TABLES).entry(PEOPLE).target().tableName())
                .isEqualTo("folk");
    }
}
