package io.maskwright.core.inventory;

import static io.maskwright.core.inventory.Shop.column;
import static io.maskwright.core.inventory.Shop.columns;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.discovery.Profile;
import io.maskwright.core.job.Approval;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.Relationship;
import io.maskwright.core.job.TableEntry;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.schema.TableName;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InventoryTest {
    private static final Mask SCRAMBLE = new Mask("Scramble", Map.of(), null);

    private final Job job = Shop.job();
    private final Inventory inventory = Inventory.of(job);

    @Test
    void goesBackIntoItsJobUnchanged() {
        assertThat(inventory.counts()).isEqualTo(new Counts(2, 0, 0, 2, 3));
        assertThat(inventory.applyTo(job)).isEqualTo(job);
    }

    @Test
    void aDecisionReachesItsKeyGroupAndLeavesTheEarlierInventoryAsItWas() {
        assertThat(changes(inventory.mask(columns("ticket.customer_id"), SCRAMBLE)))
                .containsExactly("customer.id CONFIRMED Scramble", "ticket.customer_id CONFIRMED Scramble");
        assertThat(changes(inventory.keep(columns("ticket.reporter"), "test accounts")))
                .containsExactly("customer.email KEPT", "ticket.reporter KEPT");
        assertThat(changes(inventory.reopen(columns("customer.email"))))
                .containsExactly("customer.email UNDECIDED Email", "ticket.reporter UNDECIDED Email");
        assertThat(inventory.rows()).isEqualTo(Inventory.of(job).rows());
    }

    @Test
    void rewritingOnlyTheChangedTablesGivesTheSameJob() {
        Job emptied = Shop.job(Shop.TABLES.replace("'ticket'},", "'ticket'}, 'rows': 'none',"));
        for (Job before : List.of(job, emptied)) {
            Inventory earlier = Inventory.of(before);
            for (InventoryRow row : earlier.rows()) {
                Inventory edited = earlier.mask(List.of(row.column()), SCRAMBLE);
                Job after = edited.applyTo(before, earlier);

                assertThat(after).isEqualTo(edited.applyTo(before));
                assertThat(Inventory.of(earlier.applyTo(after, edited)).rows())
                        .containsExactlyInAnyOrderElementsOf(earlier.rows());
            }
        }
    }

    @Test
    void aRelationshipAddedByHandJoinsItsColumns() {
        Job joined = job.withRelationships(List.of(new Relationship(
                new Relationship.End(null, "customer", List.of("tier")),
                new Relationship.End(null, "ticket", List.of("reporter")))));

        assertThat(Inventory.of(joined).joinedTo(column("customer.tier")))
                .containsExactlyInAnyOrderElementsOf(columns("customer.email", "ticket.reporter"));
    }

    @Test
    void anEmptiedTableIsNotShownButFollowsItsKeyGroup() {
        Job emptied = Shop.job(Shop.TABLES.replace("'ticket'},", "'ticket'}, 'rows': 'none',"));
        Inventory shown = Inventory.of(emptied);

        Job kept = shown.keep(columns("customer.email"), "test accounts").applyTo(emptied);

        assertThat(shown.rows()).hasSize(5);
        assertThat(kept.dataInfo().get(1).maskingInventory()).isEmpty();
    }

    @Test
    void keepingAFlaggedColumnNeedsAReasonAlsoThroughAKey() {
        assertThatThrownBy(() -> inventory.keep(columns("customer.photo", "customer.born", "customer.tier"), " "))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("customer.photo", "customer.born")
                .hasMessageNotContaining("tier");
        assertThatThrownBy(() -> inventory.keep(columns("ticket.reporter"), null))
                .hasMessageContaining("customer.email");
    }

    @Test
    void confirmingAgreesWithWhatEachRowShowsAndEndsItsReview() {
        Inventory confirmed = inventory.confirm(columns("customer.born", "customer.tier"));

        assertThat(changes(confirmed)).containsExactly("customer.born CONFIRMED DateShift", "customer.tier KEPT");
        assertThat(confirmed.rows()).noneMatch(InventoryRow::changed);
    }

    @Test
    void anUnknownAlgorithmIsRefused() {
        assertThatThrownBy(() -> inventory.mask(columns("customer.tier"), new Mask("Scrambel", Map.of(), null)))
                .hasMessageContainingAll("customer.tier", "Did you mean \"Scramble\"");
    }

    @Test
    void linesThatContradictEachOtherAreUndecidedAndAProvisionalOneGivesWay() {
        Inventory read = Inventory.of(Shop.job("""
                {'source': {'table_name': 't'},
                 'masking_inventory': [{'field_name': 'a', 'algorithm_name': 'Text'}, {'field_name': 'b', 'algorithm_name': 'Text'}],
                 'kept': [{'field_name': 'a'}, {'field_name': 'b', 'decision': 'undecided'}]}"""));

        assertThat(read.rows())
                .extracting(InventoryRow::decision)
                .containsExactly(Decision.UNDECIDED, Decision.CONFIRMED);
    }

    @Test
    void decidesSixThousandColumnsAtOnceAndWritesOneLineForEach() {
        String lines = IntStream.range(0, 12)
                .mapToObj(at -> "{'field_name': 'c%d', 'decision': 'undecided', 'key_group': 'g%d'}".formatted(at, at))
                .collect(joining(","));
        Job large = Shop.job(IntStream.range(0, 500)
                .mapToObj(at -> "{'source': {'table_name': 't" + at + "'}, 'kept': [" + lines + "]}")
                .collect(joining(",")));
        Inventory all = Inventory.of(large);

        Job masked = all.mask(all.rows().stream().map(InventoryRow::column).toList(), SCRAMBLE)
                .applyTo(large);

        assertThat(JobFile.toJson(masked).lines().filter(line -> line.matches(" *\\{\"field_name.*confirmed.*},?")))
                .hasSize(6000);
    }

    @Test
    void approvalWaitsForEveryDecision() {
        assertThatThrownBy(() -> Inventories.signed(job, "Ada"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("customer.born", "customer.photo", "customer.tier");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "Email"               | "Scramble"                                    | VOID
            "days": 30            | "days": 1                                     | VOID
            dd/MM                 | MM/dd                                         | VOID
            harmless              | whatever                                      | VOID
            "customer_id"         | "other"                                       | VOID
            "ticket"}             | "ticket"}, "rows": "none"                     | VOID
            "name": "shop"        | "unlisted_columns": "copy"                    | VOID
            "name": "shop"        | "unlisted_tables": "copy"                     | VOID
            "name": "shop"        | "discovery": {"exclude": ["t*"]}              | VOID
            "name": "shop"        | "after_sql": ["DELETE FROM ticket"]           | VOID
            "name": "shop"        | "description": "reviewed"                     | APPROVED
            "ticket"}             | "ticket", "unload_split": 2}                  | APPROVED
            a.db                  | moved.db                                      | APPROVED
            """)
    void onlyAnEditOfWhatIsMaskedKeptOrCopiedVoidsAnApproval(String from, String to, Approval.State state) {
        Job decided = inventory
                .keep(columns("customer.photo", "customer.tier"), "harmless")
                .confirm(columns("customer.born"))
                .applyTo(job);
        String approved = JobFile.toJson(Inventories.signed(decided, "Ada"));

        assertThat(approved).contains(from);
        assertThat(Approval.stateOf(JobFile.parse(approved.replace(from, to), Path.of(""), "shop")))
                .isEqualTo(state);
    }

    @Test
    void withoutAReviewTheDoubtfulIsMaskedAndWhatCannotBeMaskedOrReadRefuses() {
        Job withoutTier = job.withDataInfo(
                job.dataInfo().stream().map(entry -> without(entry, "tier")).toList());
        assertThatThrownBy(() -> accept(withoutTier, new Profile.Unreadable(new TableName("", "vault"), "locked")))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("customer.photo", "vault", "locked");

        Job maskable = withoutTier.withDataInfo(withoutTier.dataInfo().stream()
                .map(entry -> without(entry, "photo"))
                .toList());
        assertThat(Inventory.of(accept(maskable)).counts()).isEqualTo(new Counts(3, 0, 0, 2, 0));
    }

    private static TableEntry without(TableEntry entry, String column) {
        return entry.retaining(line -> !line.fieldName().equals(column));
    }

    private static Job accept(Job job, Profile.Unreadable... unreadable) {
        SourceChanges none = new SourceChanges(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
        return Unreviewed.accept(new Discovered(job, List.of(), none, List.of(unreadable), List.of()));
    }

    private List<String> changes(Inventory after) {
        return Shop.changes(inventory, after);
    }
}
