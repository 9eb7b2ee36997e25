package io.maskwright.core.connector.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.subset.SubsetContract;
import io.maskwright.core.testing.DatabaseUnderTest;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class SqliteSubsetTest extends SubsetContract {
    @Override
    protected DatabaseUnderTest database() {
        return sqlite();
    }

    @Override
    protected List<String> failingOnARow() {
        return List.of("json_extract('{}', 'no such ' || surname)");
    }

    @Override
    protected List<String> escapes() {
        return List.of(
                "$a(') OR 1) OR (1 --')", "id = ?", "[a'] = 1) OR (['] = 1", "`'` = 1) OR (`'` = 1", " -- nothing");
    }

    @Test
    void keysAreEqualByTheParentsCollationAndAffinity() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE tag (name text COLLATE NOCASE PRIMARY KEY, n) WITHOUT ROWID;
                CREATE TABLE tagged (name text REFERENCES tag, code integer REFERENCES code, size text REFERENCES size, n);
                CREATE TABLE code (code text PRIMARY KEY, n);
                CREATE TABLE size (size numeric, n, PRIMARY KEY (size)) WITHOUT ROWID;
                INSERT INTO tag VALUES ('red' || char(0) || '''', 1), ('blue', 2), (x'00ff', 1);
                INSERT INTO code VALUES ('7', 1), ('07', 2);
                INSERT INTO size VALUES (0.1 + 0.2, 1), (2, 2), (3, 3);
                INSERT INTO tagged VALUES ('RED' || char(0) || '''', 7, '2.0', 1), ('blue', 7, '3', 2), (x'00ff', NULL, '0.30000000000000004', 3);
                """);

        assertThat(subsetOf(source, fromFirstRowsOf("tag"), "tagged", "code", "size"))
                .isEqualTo("tagged 1 3, code 1, size 1 2");
    }

    @Test
    void followsALongChainAndMoreRowsThanOneQueryLists() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE link (n INTEGER PRIMARY KEY, previous integer REFERENCES link);
                CREATE INDEX link_previous ON link (previous);
                CREATE TABLE leaf (link integer REFERENCES link, n, PRIMARY KEY (link, n)) WITHOUT ROWID;
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 26000)
                INSERT INTO link SELECT i, CASE WHEN i <= 25000 THEN min(i - 1, 500) END FROM n;
                INSERT INTO leaf SELECT n, 1 FROM link WHERE n > 24500;
                """);
        DatabaseUnderTest target = sqlite();

        workbench.succeed(fromFirstRowsOf("link").apply(workbench.job(source, target)));

        assertThat(target.counts()).isEqualTo(Map.of("\"link\"", "25000", "\"leaf\"", "500"));
    }

    /** Pairing each child with each of its parents would take 200 million rows. */
    @Test
    void followsRelationshipsToColumnsThatAreNotUniqueAndFromAnRtree() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE a (n, k text);
                CREATE TABLE b (n, k text COLLATE NOCASE);
                CREATE VIRTUAL TABLE box USING rtree(n, low, high);
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 21000)
                INSERT INTO a SELECT i, CASE WHEN i > 20000 THEN 'y' WHEN i % 2 THEN 'x' ELSE 'X' END FROM n;
                INSERT INTO b SELECT * FROM a;
                INSERT INTO box VALUES (1, 0, 1), (21000, 0, 1);
                """);
        DatabaseUnderTest target = sqlite();

        workbench.succeed(
                where(workbench.job(source, target), "b", "n <= 20000")
                        .set(
                                "relationships: [{from: {table_name: 'b', field_names: ['k']}, to: {table_name: 'a', field_names: ['k']}},"
                                        + " {from: {table_name: 'box', field_names: ['n']}, to: {table_name: 'b', field_names: ['n']}}]"));

        assertThat(target.value("SELECT count(*), (SELECT group_concat(n) FROM box) FROM a"))
                .isEqualTo("20000|1");
    }

    @Test
    void aNeededParentMustHaveRows() {
        DatabaseUnderTest source =
                shop().load("DELETE FROM review; UPDATE purchase SET product_id = NULL WHERE id = 1;");
        BiFunction<String, DatabaseUnderTest, TestJob> job =
                (rows, target) -> where(workbench.job(source, target), "customer", "id = 2")
                        .entry("source: {table_name: 'product'}, rows: '" + rows + "'");

        assertThat(workbench.refuse(job.apply("none", sqlite())))
                .contains("purchase (product_id) reference product, which the job leaves empty");
        assertThat(workbench.refuse(job.apply("skip", sqlite()))).contains("the target has no rows");
        workbench.succeed(where(job.apply("none", sqlite()), "customer", "id = 1"));
        workbench.succeed(job.apply(
                "skip",
                sqlite().load("CREATE TABLE product (id integer PRIMARY KEY); INSERT INTO product VALUES (3);")));
        assertThat(workbench.said()).contains("The target's own rows must satisfy them");
    }

    @Test
    void aKeyThatOnlyTheTargetHasHoldsToo() {
        String tables = "CREATE TABLE a (n integer PRIMARY KEY); CREATE TABLE b (n integer %s);";
        DatabaseUnderTest source =
                sqlite().load(tables.formatted("") + "INSERT INTO a VALUES (1), (2); INSERT INTO b SELECT n FROM a;");
        DatabaseUnderTest target = sqlite().load(tables.formatted("REFERENCES a"));

        workbench.succeed(fromFirstRowsOf("a").apply(workbench.job(source, target)));

        assertThat(target.query("SELECT n FROM b")).containsExactly("1");
    }

    @Test
    void goesIntoFilesAndIntoOtherTablesOfTheSameDatabase() throws IOException {
        DatabaseUnderTest source =
                sqlite().load("CREATE TABLE a (n integer PRIMARY KEY); INSERT INTO a VALUES (1), (2);");
        Path files = folder.resolve("files");

        workbench.succeed(fromFirstRowsOf("a").apply(workbench.job(source.url(), "jdbc:csv:" + files)));
        workbench.succeed(fromFirstRowsOf("a")
                .apply(workbench.job(source, source))
                .entry("source: {table_name: 'a'}, target: {table_name: 'b'}"));

        assertThat(Files.readAllLines(files.resolve("a.csv"))).containsExactly("n", "1");
        assertThat(source.query("SELECT n FROM b")).containsExactly("1");
    }

    @Test
    void aRestartFollowsASubsetThatIsChangedOrRemoved() {
        DatabaseUnderTest target = sqlite();
        TestJob job = workbench.job(shop(), target).set("after_sql: ['DELETE FROM gate']");
        List<String> counts = new ArrayList<>();

        for (String condition : List.of("id <= 5", "id <= 7", "", "id <= 2")) {
            workbench.fail(
                    condition.isEmpty() ? job.set("subset: []") : where(job, "customer", condition),
                    RunOptions.DEFAULT);
            counts.add(target.value("SELECT count(*) FROM purchase"));
        }

        assertThat(counts).containsExactly("5", "7", "400", "2");
    }

    @Test
    void refusesWhatCannotBeASubset() throws IOException {
        DatabaseUnderTest source = shop();
        Path files = Files.createDirectory(folder.resolve("files"));
        Files.writeString(files.resolve("customer.csv"), "id\n1\n");

        assertThat(workbench.refuse(
                        where(workbench.job(source, source), "customer", "id = 1")
                                .mask("customer.surname=LastName"),
                        Workbench.IN_PLACE))
                .contains("cannot be masked in place");
        assertThat(workbench.refuse(where(workbench.job("jdbc:csv:" + files, sqlite().url()), "customer", "id = 1")))
                .contains("needs a database as its source");
        TestJob job = workbench.job(source, sqlite());
        assertThat(workbench.refuse(where(job, "custmer", "id = 1"))).contains("cannot start from custmer", "customer");
        assertThat(findings(where(job, "customer", "id < 0"), Finding.Severity.WARNING))
                .contains("starts from no row of customer");
        assertThat(workbench.refuse(job.entry("source: {table_name: 'customer'}, rows: 'none'")))
                .contains("of which the job copies no rows");
        assertThat(workbench.refuse(where(workbench.job(source, sqlite()), "customer", "id = 1")
                        .entry("source: {table_name: 'product'}, target: {table_name: 'review'}")))
                .contains("review");
        for (String start :
                List.of("", ", percent: 0", ", percent: 101", ", percent: '1'", ", percent: 1, where: 'id = 1'")) {
            assertThat(workbench.refuse(job.set("subset: [{table_name: 'customer'" + start + "}]")))
                    .contains("subset[0]", "percent");
        }
    }

    @Test
    @Override
    protected void orphansOutsideTheSubsetExcuseNoneInside() {
        super.orphansOutsideTheSubsetExcuseNoneInside();
    }

    @Test
    void verificationHoldsARelationshipToTheChosenRowsOwnOrphans() {
        DatabaseUnderTest source = sqlite().load("""
                CREATE TABLE parent (id integer PRIMARY KEY);
                CREATE TABLE child (n integer PRIMARY KEY, id integer);
                INSERT INTO parent VALUES (1);
                INSERT INTO child VALUES (1, 1), (2, 7), (3, 8), (4, 9);
                """);

        workbench.succeed(
                where(workbench.job(source, sqlite()), "child", "n <= 2")
                        .set(
                                "verify: true, relationships: [{from: {table_name: 'child', field_names: ['id']}, to: {table_name: 'parent', field_names: ['id']}}]"));

        assertThat(workbench.said()).contains("The source has 1 such row.");
    }
}
