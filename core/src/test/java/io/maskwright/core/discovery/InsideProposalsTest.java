package io.maskwright.core.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.Unreviewed;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;

class InsideProposalsTest extends DatabaseTest {
    private static final String CUSTOMERS = """
            CREATE TABLE customer (id int PRIMARY KEY, notes text, remarks text, extra jsonb, feed xml, by_login json,
              emails text[] NOT NULL, phones varchar(20)[], scores int[], photo bytea);
            INSERT INTO customer SELECT i, 'Call Zorblat on (212) 555-01' || (10 + i),
              CASE WHEN i % 2 = 0 THEN 'Please call back' ELSE 'Write to q' || i || '@mail.test today' END,
              jsonb_build_object('first_name', 'Zorblat', 'xq', 'z' || i || '@mail.test', 'pet', 'Quenmire', 'notify', '{"sms": true}'::json),
              ('<c email="z' || i || '@mail.test"><last_name>Zorblat</last_name><pet>Quenmire</pet></c>')::xml,
              json_build_object('Zorblat' || i, 'z' || i || '@mail.test'),
              ARRAY['z' || i || '@mail.test', 'q' || i || '@mail.test'], ARRAY['(212) 555-01' || (10 + i)], ARRAY[i, 2],
              '\\xffd8ffe0'::bytea || ('Zorblat' || i)::bytea
            FROM generate_series(1, 40) i;""";

    @Test
    void whatIsInsideValuesIsProposedAndNothingUnexplainedIsKept() {
        DatabaseUnderTest source = postgres().load(CUSTOMERS);
        DatabaseUnderTest target = postgres();

        Job job = discover(source, target);

        assertThat(job.dataInfo().get(0).maskingInventory())
                .extracting(rule -> rule.fieldName() + " " + rule.algorithmName() + " " + rule.parameters())
                .containsExactly(
                        "notes FreeText {}",
                        "remarks FreeText {}",
                        "extra Json {paths={\"$..first_name\": \"FirstName\"}}",
                        "feed Xml {paths={\"//@email\": \"Email\", \"//last_name\": \"LastName\"}}",
                        "by_login Json {}",
                        "emails Email {}",
                        "phones Phone {}",
                        "photo BlankFile {}");
        assertThat(JobFile.toJson(job))
                .contains("\"paths\": {\"$..first_name\": \"FirstName\"")
                .doesNotContain("on_non_conformant");

        source.load("UPDATE customer SET extra = '{\"xq\": [1], \"new\": \"Zorblat\"}' WHERE id = 1");
        workbench.succeed(workbench.job(source, target).entry(entryOf(job)));
        assertFreeOf(target.rows().toString(), "Zorblat", "Quenmire", "@mail.test", "(212) 555-01", "5a6f72626c6174");
    }

    @Test
    void keysThatAreDataAreHiddenHoweverManyDocumentsHaveThem() {
        DatabaseUnderTest source = postgres().load("""
        CREATE TABLE customer (id int PRIMARY KEY, extra jsonb NOT NULL, feed xml, broken text);
        INSERT INTO customer SELECT i, jsonb_build_object('phone', '(212) 555-01' || (10 + i), 'sha256', 'x', 'Vorname', 'Ada',
            'Jennifer', 1, 'zorblat', 'z' || i || '@mail.test', 'quenmire_role', 1, 'user_48213', 1, 'j.brown', 1),
          ('<c><zorblat quenmire="1">z' || i || '@mail.test</zorblat></c>')::xml,
          '{"zorblat": "z' || i || '@mail.test"' || CASE WHEN i = 7 THEN ', "a": }' ELSE '}' END
        FROM generate_series(1, 40) i;""");
        DatabaseUnderTest target = postgres();
        Job job = discover(source, target);
        source.load(
                "INSERT INTO customer VALUES (41, '{\"0612345678\": 1, \"Zorblat Quenmire\": {\"zorblat\": true}}')");

        workbench.succeed(workbench.job(source, target).set("verify: true").entry(entryOf(job)));

        assertFreeOf(
                JobFile.toJson(job) + target.rows(), "orblat", "uenmire", "Jennifer", "0612345678", "48213", "brown");
        assertThat(
                        target.value(
                                "SELECT count(*) FROM customer WHERE extra -> 'sha256' IS NOT NULL AND extra -> 'Vorname' IS NOT NULL"))
                .isEqualTo("40");
    }

    @Test
    void aDocumentThatDoesNotConformStopsADiscoveredJob() {
        DatabaseUnderTest source = postgres().load("""
        CREATE TABLE customer (id int PRIMARY KEY, extra text);
        INSERT INTO customer SELECT i, '{"email": "z' || i || '@mail.test"}' FROM generate_series(1, 9) i;""");
        DatabaseUnderTest target = postgres();
        Job job = discover(source, target);
        source.load("INSERT INTO customer VALUES (10, '{\"zorblat\": ')");

        assertThatThrownBy(() -> workbench.succeed(workbench.job(source, target).entry(entryOf(job))))
                .hasMessageContainingAll("customer.extra", "id = 10", "not well-formed JSON")
                .hasMessageNotContaining("zorblat");
    }

    @Test
    void xmlWithTextOutsideItsElementsStaysXml() {
        DatabaseUnderTest source = postgres().load("""
                CREATE TABLE customer (id int PRIMARY KEY, page xml NOT NULL);
                INSERT INTO customer SELECT i, ('Zorblat &amp; <b email="z' || i || '@mail.test">Quenmire</b>')::xml
                FROM generate_series(1, 40) i;
                INSERT INTO customer VALUES (41, 'Zorblat &amp; Quenmire');""");
        DatabaseUnderTest target = postgres();

        workbench.succeed(workbench.job(source, target).set("verify: true").entry(entryOf(discover(source, target))));

        assertFreeOf(target.rows().toString(), "Zorblat", "Quenmire", "@mail.test");
        assertThat(target.value("SELECT page FROM customer WHERE id = 1"))
                .matches("\\w+ &amp; <b email=\".+\">\\w+</b>");
    }

    private Job discover(DatabaseUnderTest source, DatabaseUnderTest target) {
        return Unreviewed.accept(workbench
                .services()
                .discovery()
                .discover(
                        "inside",
                        new Job.Endpoints(Endpoint.of(source.url()), Endpoint.of(target.url())),
                        DiscoverySettings.DEFAULT,
                        new DiscoveryWatch()));
    }

    private static JsonNode entryOf(Job job) {
        try {
            return new ObjectMapper().readTree(JobFile.toJson(job)).at("/data_info/0");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
