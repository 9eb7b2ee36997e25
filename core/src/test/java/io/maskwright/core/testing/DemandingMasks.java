package io.maskwright.core.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A table whose masks need more than a value and a key, for showing that an engine masks as this computer does. */
public final class DemandingMasks {
    /** For PostgreSQL and SQLite alike. */
    public static final String TABLE = """
            CREATE TABLE member (id int PRIMARY KEY, given text, mail text, city text, postcode text, joined text, kind text,
              contact text, profile text, note text, team text, badge text);
            INSERT INTO member VALUES
              (1, 'Ada', 'quillon@corp.test', 'Leeds', '12345', '2001-02-03', 'email', 'quillon@corp.test',
               '{"name": "Ada Quillon", "card": "4111111111111111"}', 'Call Ada on +1 212 555 0134', 'quillon', 'quillon-1'),
              (2, 'Bob', 'quillon2@corp.test', 'York', '54321', '2002-03-04', 'phone', '+1 212 555 0135',
               '{"name": "Bob Quillon"}', 'Paid from GB82 WEST 1234 5698 7654 32', 'quillons', 'quillon-2');
            """;

    private static final String BADGE = """
            public class Badge implements io.maskwright.core.masking.CustomAlgorithm {
                public String name() { return "Badge"; }
                public String description() { return "Makes a badge number"; }
                public String keeps() { return "Nothing"; }
                public String mask(String value, Context context) { return "B-" + context.pick(value, 1_000_000); }
            }""";

    private DemandingMasks() {}

    /** Returns the jar. */
    public static Path addPlugin(Path workspace, Path scratch) throws Exception {
        Path jar = workspace.resolve("algorithms").resolve("badge.jar");
        PluginJar.build("Badge", BADGE, scratch, jar);
        return jar;
    }

    /** The lookup file goes into the job file's folder. */
    public static TestJob on(TestJob job) {
        try {
            Files.writeString(job.file().resolveSibling("teams.txt"), "Herons\nOtters\nLarks\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return job.entry("""
                source: {table_name: 'member'}, masking_inventory: [
                  {field_name: 'given', algorithm_name: 'Person', algorithm_field_name: 'first_name'},
                  {field_name: 'mail', algorithm_name: 'Person', algorithm_field_name: 'email'},
                  {field_name: 'city', algorithm_name: 'Place', algorithm_field_name: 'city'},
                  {field_name: 'postcode', algorithm_name: 'Place', algorithm_field_name: 'postal_code'},
                  {field_name: 'joined', algorithm_name: 'PersonDateShift', parameters: {by: 'id'}},
                  {field_name: 'contact', algorithm_name: 'Conditional',
                   parameters: {by: 'kind', cases: {email: 'Email', phone: 'Phone'}, otherwise: 'Scramble'}},
                  {field_name: 'profile', algorithm_name: 'Json', parameters: {paths: {'$.name': 'FullName'}}},
                  {field_name: 'note', algorithm_name: 'FreeText'},
                  {field_name: 'team', algorithm_name: 'Lookup', parameters: {file: 'teams.txt'}},
                  {field_name: 'badge', algorithm_name: 'Badge'}]""");
    }
}
