package io.maskwright.core.subset;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every database must do with a subset. */
public abstract class SubsetContract extends DatabaseTest {
    /** Customers 1 to 30 are from DE, and have bought products 1 to 3. Product 9 has a review. */
    private static final String SHOP = """
            CREATE TABLE customer (id integer PRIMARY KEY, country varchar(2), surname varchar(20), joined varchar(20));
            CREATE TABLE product (id integer PRIMARY KEY);
            CREATE TABLE purchase (
              id integer PRIMARY KEY, customer_id integer, product_id integer,
              FOREIGN KEY (customer_id) REFERENCES customer (id), FOREIGN KEY (product_id) REFERENCES product (id));
            CREATE TABLE review (product_id integer, FOREIGN KEY (product_id) REFERENCES product (id));
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 400)
            INSERT INTO customer SELECT i, CASE WHEN i <= 30 THEN 'DE' ELSE 'FR' END, 'Zorblat' || i, '2020-01-15' FROM n;
            INSERT INTO product SELECT id FROM customer WHERE id <= 10;
            INSERT INTO purchase SELECT id, id, CASE WHEN id <= 30 THEN 1 + id % 3 ELSE 7 END FROM customer;
            INSERT INTO review VALUES (9);
            """;

    private static final String ORPHANS =
            "SELECT count(*) FROM purchase WHERE customer_id NOT IN (SELECT id FROM customer)"
                    + " OR product_id NOT IN (SELECT id FROM product)";

    protected abstract DatabaseUnderTest database();

    /** Conditions that fail as they run: in a way that would quote a row's surname, or because they write. */
    protected abstract List<String> failingOnARow();

    /** Makes what those conditions would write with. */
    protected String writers() {
        return "";
    }

    /** Conditions that this database would read further than a simpler one does. */
    protected abstract List<String> escapes();

    protected static TestJob where(TestJob job, String table, String condition) {
        return job.set("subset: [{table_name: '" + table + "', where: " + TextNode.valueOf(condition) + "}]");
    }

    protected String findings(TestJob job, Finding.Severity severity) {
        return workbench.check(job).stream()
                .filter(finding -> finding.severity() == severity)
                .map(Finding::message)
                .collect(joining("\n"));
    }

    @Test
    void copiesWhatCheckSaysWithMaskedKeysOnOneConnection() {
        DatabaseUnderTest source = database().load(SHOP + "UPDATE customer SET joined = 'ask Quenmire' WHERE id = 31;");
        DatabaseUnderTest target = database();
        TestJob job = where(
                        workbench.job(source, target),
                        "customer",
                        "customer.id IN (SELECT id FROM customer WHERE country = 'DE') -- ours)")
                .mask("customer.id=Scramble", "customer.surname=LastName", "customer.joined=DateShift")
                .entry("source: {table_name: 'purchase', unload_split: 4}")
                .set("verify: true, source_configs: {max_concurrent_source_connection: 1}");

        assertThat(findings(job, Finding.Severity.PASSED).replace("public.", ""))
                .contains("""
                        customer: 30 rows, meeting the condition
                        purchase: 30 rows, belonging to customer by customer_id
                        product: 4 rows, 1 referenced by the whole of review (product_id); 3 referenced by purchase (product_id)
                        review: 1 row, all that it has, as the subset does not reach it""");
        workbench.succeed(job);

        assertThat(previewed(job, "product")).containsExactly("1", "2", "3", "9");
        assertThat(target.query("SELECT country, count(*) FROM customer GROUP BY country"))
                .containsExactly("DE|30");
        assertThat(target.value("SELECT count(*), max(id) FROM purchase")).isEqualTo("30|30");
        assertThat(target.query("SELECT id FROM product ORDER BY id")).containsExactly("1", "2", "3", "9");
        assertThat(target.value(ORPHANS)).isEqualTo("0");
        assertFreeOf(workbench.traces() + target.contents(), "Zorblat", "Quenmire");
        assertThat(workbench.said()).contains("Verification passed: 65 rows");
        source.load("UPDATE customer SET surname = 'Outside' WHERE id = 200;");
        assertThat(workbench.services().verify(null).execute().headline()).startsWith("Verification passed: 65 rows");
        target.load("DELETE FROM purchase WHERE id = 3;");
        assertThat(workbench.services().verify(null).execute().faults()).isNotEmpty();
        assertThat(findings(where(job, "customer", "id = 31"), Finding.Severity.FAILED))
                .contains("customer.joined");
    }

    /** The picks are pinned, and the same in every kind of database. */
    @Test
    void aPercentageKeepsItsRowsThroughAMountAndARestartOnAChangedSource() throws IOException {
        DatabaseUnderTest source = database().load(SHOP);
        DatabaseUnderTest target = database();
        TestJob job = workbench
                .job(source, target)
                .entry("source: {table_name: 'customer', unload_split: 3}")
                .set("subset: [{table_name: 'customer', percent: 2}], after_sql: ['DELETE FROM gate'], mount: {path: '"
                        + Files.createTempDirectory(folder, "mount") + "'}");
        assertThat(workbench.fail(job, RunOptions.DEFAULT)).contains("after_sql");
        List<String> picked = target.query("SELECT id FROM customer ORDER BY id");
        assertThat(String.join(" ", picked)).isEqualTo("71 102 107 128 218 227 291 292 341");

        source.load("INSERT INTO product VALUES (11); INSERT INTO purchase VALUES (900, " + picked.get(0) + ", 11);");
        target.load("CREATE TABLE gate (x integer);");
        job.set("mount: null").file();
        workbench.restart("purchase");

        assertThat(workbench.said())
                .contains("product, because the source has changed", "Keeping " + (picked.size() + 1) + " rows");
        assertThat(target.query("SELECT id FROM customer ORDER BY id")).isEqualTo(picked);
        assertThat(target.value("SELECT product_id FROM purchase WHERE id = 900"))
                .isEqualTo("11");
        assertThat(target.value(ORPHANS)).isEqualTo("0");
    }

    @Test
    void aConditionAtFaultNamesItsTableAndNoValue() {
        DatabaseUnderTest source = database().load(SHOP + writers());
        TestJob job = workbench.job(source, database());
        List<String> invalid =
                new ArrayList<>(List.of("contry = 'DE'", "id = 1); DELETE FROM review; SELECT (1", "id = 1 /*"));
        invalid.addAll(escapes());

        for (int at = 0; at < invalid.size(); at++) {
            // Findings that read alike are reported once, so each condition gets a table of its own.
            invalid.set(at, "{table_name: 'c" + at + "', where: " + TextNode.valueOf(invalid.get(at)) + "}");
        }
        source.load(IntStream.range(0, invalid.size())
                .mapToObj(at -> "CREATE TABLE c" + at + " (id integer, surname varchar(20));")
                .collect(joining()));

        assertThat(findings(job.set("subset: " + invalid), Finding.Severity.FAILED)
                        .lines())
                .hasSameSizeAs(invalid)
                .allMatch(line -> line.matches("The subset's \"where\" for (public.)?c\\d+ is not valid.*"));
        for (String condition : failingOnARow()) {
            assertThat(findings(where(job, "customer", condition), Finding.Severity.FAILED))
                    .as(condition)
                    .containsPattern("^The subset's \"where\" for (public.)?customer ")
                    .doesNotContainIgnoringCase("Zorblat");
        }
        assertThat(source.value("SELECT count(*) FROM review")).isEqualTo("1");
    }

    /** The source's values in the first column. */
    protected List<String> previewed(TestJob job, String table) {
        return workbench
                .services()
                .preview(JobFile.read(job.file()), table, 5)
                .tables()
                .get(0)
                .columns()
                .get(0)
                .cells()
                .stream()
                .map(cell -> String.valueOf(cell.before()))
                .toList();
    }

    /** The copy has fewer orphans than the whole source, and yet more than the chosen rows had. */
    protected void orphansOutsideTheSubsetExcuseNoneInside() {
        DatabaseUnderTest source = database().load(writingOrphans() + """
                CREATE TABLE parent (id integer PRIMARY KEY);
                CREATE TABLE child (n integer PRIMARY KEY, id integer, FOREIGN KEY (id) REFERENCES parent (id));
                INSERT INTO parent VALUES (1), (2);
                INSERT INTO child VALUES (1, 1), (2, 2), (3, 7), (4, 8), (5, 9);
                """);
        DatabaseUnderTest target =
                database().load("CREATE TABLE parent (id integer PRIMARY KEY); INSERT INTO parent VALUES (1);");
        TestJob job = workbench.job(source, target).entry("source: {table_name: 'parent'}, rows: 'skip'");

        workbench.succeed(where(job, "child", "n IN (1, 3)"));

        assertThat(workbench.fail(where(job, "child", "n <= 3"), Workbench.REPLACE))
                .contains("child has 1 row without a parent");
    }

    protected String writingOrphans() {
        return "";
    }

    protected DatabaseUnderTest shop() {
        return database().load(SHOP);
    }

    /** Copies a subset, and returns the column n of each table, as in "parent 1 2, child 3". */
    protected String subsetOf(DatabaseUnderTest source, UnaryOperator<TestJob> settings, String... tables) {
        DatabaseUnderTest target = database();
        workbench.succeed(settings.apply(workbench.job(source, target)));
        return Stream.of(tables)
                .map(table -> table + " " + String.join(" ", target.query("SELECT n FROM " + table + " ORDER BY n")))
                .collect(joining(", "));
    }

    /** Starts from the rows whose n is 1. */
    protected static UnaryOperator<TestJob> fromFirstRowsOf(String... tables) {
        return job -> job.set("subset: "
                + Stream.of(tables)
                        .map(table -> "{table_name: '" + table + "', where: 'n = 1'}")
                        .toList());
    }
}
