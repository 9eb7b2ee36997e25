package io.maskwright.core.verification;

import static io.maskwright.core.verification.Observation.Kind.ALTERED;
import static io.maskwright.core.verification.Observation.Kind.LEAK;
import static io.maskwright.core.verification.Observation.Kind.ORPHANS;
import static io.maskwright.core.verification.Observation.Kind.ROWS_ADDED;
import static io.maskwright.core.verification.Observation.Kind.ROWS_MISSING;
import static io.maskwright.core.verification.Observation.Kind.SOURCE_VALUE;
import static io.maskwright.core.verification.Observation.Kind.STRUCTURE;
import static io.maskwright.core.verification.Observation.Kind.SWAPPED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.testing.DatabaseUnderTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of fault is planted in a finished target, must be named exactly, and is taken out again. */
class PlantedFaultsTest extends VerifyingTest {
    private DatabaseUnderTest target;

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql", "mariadb"})
    void namesEachFault(String kind) {
        Supplier<DatabaseUnderTest> create = databases(kind);
        target = create.get();
        workbench.succeed(workbench
                .job(create.get().load(SHOP), target)
                .mask(MASKS)
                .entry("source: {table_name: 'purchase', unload_split: 3, filter_key: 'id'}"));
        assertPasses();
        change(
                target,
                "CREATE TABLE saved AS SELECT * FROM customer",
                "CREATE TABLE saved_visit AS SELECT * FROM visit");
        String login = target.value("SELECT login FROM account WHERE level = 7");

        // Faults in different tables do not hide each other, so each round plants several.
        plant(
                List.of(
                        "UPDATE customer SET email = 'zorblat5@mail.test' WHERE id = 5",
                        "UPDATE customer SET tier = 9 WHERE id IN (6, 250)",
                        "UPDATE visit SET email = 'zorblat8@mail.test' WHERE page = 8",
                        "UPDATE account SET login = 'vexholm7@mail.test' WHERE level = 7"),
                fault(SOURCE_VALUE, "customer.email", 1),
                fault(ALTERED, "customer.tier", 2),
                fault(SOURCE_VALUE, "visit.email", 1),
                fault(SOURCE_VALUE, "account.login", 1),
                fault(ROWS_MISSING, "account.login", 1),
                fault(ROWS_ADDED, "account.login", 1));
        change(target, "UPDATE account SET login = '" + login + "' WHERE level = 7");
        plant(
                List.of(
                        "UPDATE customer SET email = (SELECT email FROM saved WHERE saved.id = 3 - customer.id) WHERE id < 3",
                        "UPDATE customer SET name = NULL WHERE id = 9",
                        "UPDATE visit SET seconds = 2003 - seconds WHERE page IN (1, 2)"),
                fault(SWAPPED, "customer.email", 0),
                fault(ALTERED, "customer.name", 1),
                fault(SWAPPED, "visit.seconds", 0));
        plant(
                List.of(
                        "DELETE FROM customer WHERE id > 297",
                        "INSERT INTO customer (id) VALUES (999)",
                        "UPDATE customer SET note = 'ask <VEXHOLM3@mail.test>.' WHERE id = 4",
                        "INSERT INTO visit SELECT * FROM saved_visit WHERE page = 40"),
                fault(ROWS_MISSING, "customer.id", 3),
                fault(ROWS_ADDED, "customer.id", 1),
                fault(ALTERED, "customer.note", 1),
                fault(LEAK, "customer.note", 1),
                fault(ROWS_ADDED, "visit", 1));
        plant(
                List.of("DELETE FROM visit WHERE seconds = 0", "UPDATE customer SET name = 'Quenmire'"),
                fault(ROWS_MISSING, "visit", 2),
                fault(SOURCE_VALUE, "customer.name", 300));
        assertPasses();

        String orphan = "UPDATE purchase SET customer_id = 4711 WHERE id = 1";
        switch (kind) {
            case "postgresql" ->
                change(
                        target,
                        "DROP INDEX purchase_amount",
                        "ALTER TABLE purchase DROP CONSTRAINT buyer",
                        orphan,
                        "ALTER TABLE purchase ADD CONSTRAINT buyer FOREIGN KEY (customer_id) REFERENCES customer NOT VALID");
            case "mariadb" -> change(target, "ALTER TABLE purchase DROP FOREIGN KEY buyer", orphan);
            default -> change(target, "DROP INDEX purchase_amount", orphan);
        }
        change(target, "ALTER TABLE customer DROP COLUMN tier", "DROP TABLE visit");

        List<Tuple> faults = brief(verify().faults());
        assertThat(faults)
                .contains(
                        fault(ORPHANS, "purchase.customer_id", 1),
                        fault(ALTERED, "purchase.customer_id", 1),
                        fault(STRUCTURE, "customer.tier", 0),
                        fault(STRUCTURE, "visit", 0),
                        fault(STRUCTURE, "purchase", 1));
        assertFreeOf(workbench.traces() + workbench.services().report(1), SECRETS);
    }

    private void plant(List<String> statements, Tuple... expected) {
        change(target, statements.toArray(String[]::new));
        assertFaults(expected);
        change(
                target,
                "DELETE FROM customer WHERE id > 200",
                "INSERT INTO customer SELECT * FROM saved WHERE id > 200",
                Stream.of("email", "name", "tier", "note")
                        .map(column -> column + " = (SELECT " + column + " FROM saved WHERE saved.id = customer.id)")
                        .collect(joining(", ", "UPDATE customer SET ", "")),
                "DELETE FROM visit",
                "INSERT INTO visit SELECT * FROM saved_visit ORDER BY page DESC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql", "mariadb"})
    void findsCardsAndIdentifiersInColumnsOfNumbers(String kind) {
        Supplier<DatabaseUnderTest> create = databases(kind);
        workbench.succeed(workbench
                .job(create.get().load("""
                CREATE TABLE holder (id int PRIMARY KEY, card varchar(19), ssn varchar(11), spare decimal(19));
                INSERT INTO holder VALUES (1, '4532 0151 1283 0366', '536-91-4278', 5425233430109903);
                CREATE TABLE payment (id int PRIMARY KEY, a bigint, b decimal(19), c int, d double precision, e decimal(19), f decimal(12,2));
                INSERT INTO payment VALUES (1, 4532015112830366, 4532015112830366, 536914278, NULL, 5425233430109903, 536914278.25),
                  (2, -7, 0, NULL, 0.5, 1000000000000000000, -0.01)"""), create.get())
                .mask("holder.card=CreditCard", "holder.ssn=Ssn", "holder.spare=Scramble"));

        assertFaults(
                fault(LEAK, "payment.a", 1),
                fault(LEAK, "payment.b", 1),
                fault(LEAK, "payment.c", 1),
                fault(LEAK, "payment.e", 1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void namesOneIndexAmongSeveralThatMariadbHasLost(boolean verifiedByTheRun) {
        target = mariadb();
        workbench.succeed(workbench
                .job(
                        mariadb()
                                .load(
                                        "CREATE TABLE t (id int PRIMARY KEY, a int, b int, KEY by_a (a), KEY by_b (b, a))"),
                        target)
                .set("verify: " + verifiedByTheRun));
        change(target, "DROP INDEX by_b ON t");

        assertThat(assertFaults(fault(STRUCTURE, "t", 1)).faults().get(0).message())
                .contains("index by_b");
    }

    private Supplier<DatabaseUnderTest> databases(String kind) {
        return kind.equals("sqlite") ? this::sqlite : kind.equals("mariadb") ? this::mariadb : this::postgres;
    }

    @Test
    void namesFaultsInFiles() throws IOException {
        Path files = folder.resolve("files");
        workbench.succeed(
                workbench.job(sqlite().load(SHOP).url(), files.toString()).mask(MASKS));
        assertPasses();

        List<String> customers = new ArrayList<>(Files.readAllLines(files.resolve("customer.csv")));
        customers.set(5, customers.get(5).replaceFirst(",[^,]*", ",zorblat5@mail.test"));
        customers.add(customers.get(250));
        customers.remove(9);
        Files.write(files.resolve("customer.csv"), customers);
        Files.delete(files.resolve("account.csv"));

        assertFaults(
                fault(SOURCE_VALUE, "customer.email", 1),
                fault(ROWS_ADDED, "customer", 1),
                fault(ROWS_MISSING, "customer", 1),
                fault(ORPHANS, "purchase.customer_id", 1),
                fault(STRUCTURE, "account", 0));
    }
}
