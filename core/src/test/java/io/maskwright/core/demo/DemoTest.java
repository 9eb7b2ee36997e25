package io.maskwright.core.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.job.Decision;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoTest {
    @TempDir
    Path folder;

    @TempDir
    Path home;

    @Test
    void theDiscoveredJobMasksEveryPersonalColumnInKindAndNothingElse() {
        Job job = JobFile.read(prepare(SampleDatabase.DEFAULT_CUSTOMERS));

        assertThat(Inventory.of(job).rows())
                .filteredOn(row -> row.decision() != Decision.NOTHING_FOUND)
                .extracting(row -> row.column() + "=" + row.mask().algorithm())
                .containsExactlyInAnyOrder("""
                        customers.first_name=FirstName customers.last_name=LastName customers.email=Email
                        customers.phone=Phone customers.born_on=DateShift customers.loyalty_number=Scramble
                        customers.security_answer=Scramble addresses.street=StreetAddress addresses.city=City
                        addresses.postal_code=Scramble subscriptions.customer_email=Email employees.full_name=FullName
                        employees.email=Email employees.ssn=Ssn employees.iban=Iban employees.born_on=DateShift
                        customers.details=Json customers.notes=FreeText
                        orders.delivery_note=FreeText payments.card_holder=FullName payments.card_number=CreditCard
                        """.split("\\s+"));
        assertThat(job.replaceTarget()).isTrue();
        assertThat(job.connector().target().jdbcUrl()).endsWith(Demo.TARGET);
    }

    @Test
    void theSampleIsConsistentAndValidInForm() throws SQLException {
        prepare(300);

        assertThat(query("PRAGMA foreign_key_check")).isEmpty();
        assertThat(query("SELECT sum(total_cents) FROM customer_spending"))
                .isEqualTo(query("SELECT sum(quantity * price_cents) FROM order_lines"));
        assertThat(query("SELECT email FROM customers"))
                .hasSize(300)
                .allMatch(email -> email.matches("[a-z]+\\.[a-z]+\\d+@example\\.(com|net|org)"));
        assertThat(query("SELECT ssn FROM employees")).allMatch(ssn -> ssn.matches("[1-6]\\d\\d-[1-9]\\d-[1-9]\\d{3}"));
        assertThat(query("SELECT id FROM customers WHERE born_on IS NOT date(born_on)"))
                .isEmpty();
        assertThat(query("SELECT card_number FROM payments")).isNotEmpty().allMatch(DemoTest::passesLuhn);
        assertThat(query("SELECT substr(iban, 5) || '1314' || substr(iban, 3, 2) FROM employees"))
                .allMatch(digits ->
                        new BigInteger(digits).mod(BigInteger.valueOf(97)).equals(BigInteger.ONE));
    }

    @Test
    void aSecondRunGivesTheSameSample() throws IOException {
        prepare(20);
        byte[] first = Files.readAllBytes(folder.resolve(Demo.SOURCE));
        prepare(20);

        assertThat(folder.resolve(Demo.SOURCE)).hasBinaryContent(first);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(Demo.SOURCE, Demo.TARGET, Demo.JOB);
    }

    @ParameterizedTest
    @ValueSource(strings = {Demo.SOURCE, Demo.TARGET, Demo.JOB})
    void someoneElsesFileIsLeftAloneAndNothingIsWritten(String name) throws IOException, SQLException {
        Path theirs = folder.resolve(name);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + theirs)) {
            connection.createStatement().execute("CREATE TABLE precious (a)");
        }
        byte[] before = Files.readAllBytes(theirs);

        assertThatThrownBy(() -> prepare(5)).isInstanceOf(Refusal.class).hasMessageContaining(name);
        assertThat(theirs).hasBinaryContent(before);
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    private Path prepare(int customers) {
        try (Workbench workbench = new Workbench(home)) {
            return Demo.prepare(workbench.services().discovery(), folder, customers);
        }
    }

    private static boolean passesLuhn(String card) {
        int[] doubled = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};
        int sum = IntStream.range(0, 16)
                .map(i -> i % 2 == 0 ? doubled[card.charAt(i) - '0'] : card.charAt(i) - '0')
                .sum();
        return card.length() == 16 && sum % 10 == 0;
    }

    private List<String> query(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(Demo.SOURCE));
                ResultSet rows = connection.createStatement().executeQuery(sql)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }
}
