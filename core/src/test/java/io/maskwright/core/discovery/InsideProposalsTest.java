package io.maskwright.core.discovery;

import static org.assertj.core.api.Assertions.assertThat;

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
              json_build_object('login' || i, 'z' || i || '@mail.test'),
              ARRAY['z' || i || '@mail.test', 'q' || i || '@mail.test'], ARRAY['(212) 555-01' || (10 + i)], ARRAY[i, 2],
              '\\xffd8ffe0'::bytea || ('Zorblat' || i)::bytea
            FROM generate_series(1, 40) i;""";

    @Test
    void whatIsInsideValuesIsProposedAndNothingUnexplainedIsKept() {
        DatabaseUnderTest source = postgres().load(CUSTOMERS);
        DatabaseUnderTest target = postgres();

        Job job = Unreviewed.accept(workbench
                .services()
                .discovery()
                .discover(
                        "inside",
                        new Job.Endpoints(Endpoint.of(source.url()), Endpoint.of(target.url())),
                        DiscoverySettings.DEFAULT,
                        new DiscoveryWatch()));

        assertThat(job.dataInfo().get(0).maskingInventory())
                .extracting(rule -> rule.fieldName() + " " + rule.algorithmName() + " " + rule.parameters())
                .containsExactly(
                        "notes FreeText {}",
                        "remarks Text {}",
                        "extra Json {others=scramble, paths={\"$..first_name\": \"FirstName\", \"$..xq\": \"Email\"}}",
                        "feed Xml {others=scramble, paths={\"//@email\": \"Email\", \"//last_name\": \"LastName\"}}",
                        "by_login Document {}",
                        "emails Email {}",
                        "phones Phone {}",
                        "photo BlankFile {}");
        assertThat(JobFile.toJson(job))
                .contains("\"paths\": {\"$..first_name\": \"FirstName\"", "\"on_non_conformant\": \"scramble\"");

        source.load("UPDATE customer SET extra = '{\"xq\": [1], \"new\": \"Zorblat\"}' WHERE id = 1");
        workbench.succeed(workbench.job(source, target).entry(entryOf(job)));
        assertFreeOf(target.rows().toString(), "Zorblat", "Quenmire", "@mail.test", "(212) 555-01", "5a6f72626c6174");
    }

    private static JsonNode entryOf(Job job) {
        try {
            return new ObjectMapper().readTree(JobFile.toJson(job)).at("/data_info/0");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
