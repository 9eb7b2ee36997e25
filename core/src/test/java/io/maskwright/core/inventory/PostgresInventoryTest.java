package io.maskwright.core.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.discovery.Profile;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Job;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresInventoryTest extends DiscoveryContract {
    @Override
    DatabaseUnderTest database() {
        return postgres();
    }

    @Override
    String defaultSchema() {
        return "public";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "REVOKE SELECT ON audit_log FROM steward;",
                "ALTER TABLE audit_log ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;"
            })
    void aTableThatCannotBeReadIsUndecidedUntilItCanBe(String closing) {
        source.load(closing);

        Discovered found = discover();

        assertThat(found.unreadable()).extracting(Profile.Unreadable::table).containsExactly(table("audit_log"));
        assertThat(names(found.job(), Decision.UNDECIDED)).containsExactly("audit_log.id");
        assertThatThrownBy(() -> Unreviewed.accept(found)).hasMessageContaining("audit_log");
        source.load("GRANT SELECT ON audit_log TO steward; ALTER TABLE audit_log DISABLE ROW LEVEL SECURITY;");
        assertThat(names(update(found.job()).job(), Decision.UNDECIDED)).isEmpty();
    }

    @Test
    void otherSchemasAreLeftOutAndAMistypedOneIsRefused() {
        source.load("CREATE SCHEMA archive; CREATE TABLE archive.old AS SELECT email FROM customer;");

        succeed(discover(endpoints(), inSchema("public")).job());

        assertFreeOf(target.contents(), SECRET);
        assertThatThrownBy(() -> discover(endpoints(), inSchema("pubic")))
                .hasMessageContaining("Did you mean \"public\"");
    }

    @Test
    void aSearchIndexNeedsADecisionOnlyIfItsOriginIsUnknown() {
        source.load("""
                ALTER TABLE customer ADD rebuilt tsvector, ADD unknown tsvector;
                CREATE TRIGGER keep_up BEFORE INSERT OR UPDATE ON customer
                  FOR EACH ROW EXECUTE FUNCTION tsvector_update_trigger(rebuilt, 'pg_catalog.simple', email);
                UPDATE customer SET unknown = to_tsvector(email);
                """);

        Discovered found = discover();

        assertThat(names(found.job(), Decision.NOTHING_FOUND))
                .contains("customer.rebuilt")
                .doesNotContain("customer.unknown");
        succeed(Unreviewed.accept(found));
        assertFreeOf(target.contents(), SECRET);
    }

    @Test
    void anHeirSharesItsParentsDecisions() {
        source.load(
                "CREATE TABLE former () INHERITS (customer); INSERT INTO former (id, email) VALUES (900, 'zorblat@mail.org');");

        Job job = discover().job();

        assertThat(names(job, Decision.PROPOSED)).contains("former.email");
        succeed(job);
        assertFreeOf(target.contents(), SECRET);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aKeyThatIsSetAsideDoesNotStopARestartInPlace(boolean listed) {
        source.load("""
                CREATE TABLE band (id integer PRIMARY KEY); INSERT INTO band SELECT generate_series(0, 6);
                ALTER TABLE customer ADD age integer CONSTRAINT banded REFERENCES band;
                UPDATE customer SET age = quantity;
                """);
        TestJob job = workbench
                .job(source, source)
                .entry(
                        "source: {table_name: 'customer'}, masking_inventory: [{field_name: 'email', algorithm_name: 'Email'}]"
                                + (listed ? ", kept: [{field_name: 'age', decision: 'nothing_found'}]" : ""))
                .set("unlisted_columns: 'profile', after_sql: ['SELECT 1 / 0']");
        workbench.fail(job, Workbench.IN_PLACE);
        // As after a kill between the swap and the key's return.
        source.load("ALTER TABLE customer DROP CONSTRAINT banded;");

        workbench.succeed(job.set("after_sql: []"), Workbench.IN_PLACE);

        assertThat(source.structure()).anyMatch(line -> line.contains("banded"));
    }

    private static DiscoverySettings inSchema(String schema) {
        return new DiscoverySettings(List.of(schema), List.of(), List.of(), List.of(), true, null);
    }
}
