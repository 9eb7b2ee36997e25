package io.maskwright.core.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.groups.Tuple.tuple;

import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.assertj.core.groups.Tuple;

/** A shop with a keyed table, a masked key, a reference and a keyless table, and ways to spoil its copy. */
abstract class VerifyingTest extends DatabaseTest {
    static final String SHOP = """
            CREATE TABLE customer (id int PRIMARY KEY, email varchar(80), name varchar(40), tier int, note varchar(200));
            CREATE TABLE account (login varchar(80) PRIMARY KEY, level int);
            CREATE TABLE purchase (id int PRIMARY KEY, customer_id int, amount int,
              CONSTRAINT buyer FOREIGN KEY (customer_id) REFERENCES customer (id));
            CREATE INDEX purchase_amount ON purchase (amount);
            CREATE TABLE visit (email varchar(80), page int, seconds int);
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300)
              INSERT INTO customer SELECT i, 'zorblat' || i || '@mail.test', 'Quenmire', i % 3, 'parcel ' || i FROM n;
            INSERT INTO account SELECT 'vexholm' || id || '@mail.test', id FROM customer WHERE id <= 20;
            INSERT INTO purchase SELECT id, id, 10 * id FROM customer WHERE id <= 200;
            INSERT INTO visit SELECT email, id, 1000 + id FROM customer;
            INSERT INTO visit VALUES (NULL, 0, 0), (NULL, 0, 0), ('', 0, 1);
            """;
    static final String[] MASKS = {
        "customer.email=Email", "customer.name=LastName", "account.login=Email", "visit.email=Email"
    };
    static final String[] SECRETS = {"zorblat", "Quenmire", "vexholm"};

    Verification verify() {
        return workbench.services().verify(null).execute();
    }

    /** The fault's kind, its table without the schema and its column, and its count. */
    static Tuple fault(Observation.Kind kind, String place, long count) {
        return tuple(kind, place, count);
    }

    static List<Tuple> brief(List<Observation> findings) {
        return findings.stream()
                .map(found -> fault(
                        found.kind(),
                        found.table().replace("public.", "") + (found.column() == null ? "" : "." + found.column()),
                        found.count()))
                .toList();
    }

    Verification assertFaults(Tuple... expected) {
        Verification verification = verify();
        assertThat(brief(verification.faults())).as("%s", verification.lines()).containsExactlyInAnyOrder(expected);
        assertFreeOf(verification.toString(), SECRETS);
        return verification;
    }

    void assertPasses() {
        Verification verification = assertFaults();
        assertThat(verification.outcome()).as("%s", verification.lines()).isEqualTo(Verification.Outcome.PASSED);
        assertThat(verification.warnings())
                .as("%s", verification.lines())
                .allMatch(warning -> warning.kind() == Observation.Kind.LOOKS_SENSITIVE);
    }

    static void change(DatabaseUnderTest database, String... statements) {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        } catch (SQLException error) {
            throw new IllegalStateException(error);
        }
    }
}
