package io.maskwright.core.connector.oracle;

import static io.maskwright.core.testing.FakeDatabase.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.connector.Transaction;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.testing.DatabaseTest;
import io.maskwright.core.testing.FakeDatabase;
import io.maskwright.core.testing.FakeDatabase.Bind;
import io.maskwright.core.testing.FakeDatabase.Event;
import io.maskwright.core.testing.FakeDriver;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.io.Reader;
import java.sql.Clob;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole runs against scripted schemas. After each, every statement must parse and every close must follow a rollback. */
class OraclePipelineTest extends DatabaseTest {
    private static final String CHANGES =
            "^(ALTER (?!SESSION)|DROP INDEX|CREATE INDEX|TRUNCATE|LOCK|DELETE FROM \"PERSON)";
    private static final String IDENTITY =
            "ALTER TABLE \"PERSON\" MODIFY (\"ID\" GENERATED %s AS IDENTITY (%sINCREMENT BY 1 MAXVALUE 9999 MINVALUE 1 NOCYCLE CACHE 20 NOORDER))";

    private final FakeOracleDriver driver = new FakeOracleDriver(new FakeDriver());
    private final List<FakeSchema> schemas = new ArrayList<>();
    private final FakeSchema source = schema("HR", true);
    private final FakeSchema target = schema("TEST", true);

    private FakeSchema schema(String name, boolean hasTable) {
        schemas.add(new FakeSchema(driver.fake().database("jdbc:oracle:fake:@" + name), name, hasTable));
        return schemas.get(schemas.size() - 1);
    }

    @BeforeEach
    void fillSource() throws SQLException {
        DriverManager.registerDriver(driver);
        source.people()
                .addAll(List.of(
                        row(1, null, "Zorblat"), row(2, 1, "Quenmire"), row(3, 1, "Vexholm"), row(4, 2, "Drumquist")));
    }

    @AfterEach
    void checkEveryCall() throws SQLException {
        DriverManager.deregisterDriver(driver);
        driver.fake().close();
        for (FakeSchema schema : schemas) {
            assertThat(schema.database.statements("^[^<]").stream()
                            .distinct()
                            .filter(sql -> !PlSqlGrammar.accepts(sql)))
                    .as("bad syntax")
                    .isEmpty();
            Map<Integer, String> last = new HashMap<>();
            for (Event event : schema.database.events()) {
                String before = last.put(event.connection(), event.sql());
                assertThat(!event.sql().equals(FakeDatabase.CLOSE) || FakeDatabase.ROLLBACK.equals(before))
                        .as("a rollback before each close")
                        .isTrue();
            }
        }
    }

    private TestJob job(FakeSchema to) {
        return workbench
                .job(source.database.url(), to.database.url())
                .mask("PERSON.SURNAME=LastName")
                .entry("source: {table_name: 'PERSON', unload_split: 2}");
    }

    private void assertMaskedAndWhole(FakeSchema schema) {
        assertThat(schema.people())
                .extracting(person -> person.get(0).toString())
                .containsExactlyInAnyOrder("1", "2", "3", "4");
        assertFreeOf(schema.people() + workbench.traces(), "Zorblat", "Quenmire", "Vexholm", "Drumquist");
        assertThat(schema.inPlace).containsExactlyInAnyOrder("trigger", "key", "index", "always");
    }

    /** The fake answers the joins by script, so this shows that the statements parse and ask for the right rows. */
    @Test
    void findsASubsetAsOfTheSameMoment() {
        source.database
                .answer("^SELECT sought", List.of())
                .answerRow("WHERE \\(id = 2\\)$", "B")
                .answerRow("^SELECT sought.* FROM \\(SELECT .ID. .*'B'\\)\\)\\) given", "D")
                .answerRow("^SELECT sought.* FROM \\(SELECT .BOSS. .*'B'\\),CHARTOROWID\\('D'\\)\\)\\) given", "A")
                .on(
                        "t WHERE ROWID IN (.*)",
                        call -> source.people().stream()
                                .filter(person ->
                                        call.match().group(1).contains("'" + (char) ('@' + (int) person.get(0)) + "'"))
                                .toList());

        workbench.succeed(job(target).set("subset: [{table_name: 'PERSON', where: 'id = 2'}]"));

        assertThat(target.people())
                .extracting(person -> person.get(0).toString())
                .containsExactlyInAnyOrder("1", "2", "4");
        assertThat(source.database.statements("^SELECT sought").get(0))
                .isEqualTo(
                        "SELECT sought.a0 FROM (SELECT \"ID\" AS k0 FROM \"PERSON\" AS OF SCN 7001 WHERE ROWID IN (CHARTOROWID('B'))) given"
                                + " JOIN (SELECT \"BOSS\" AS k0, ROWIDTOCHAR(ROWID) AS a0 FROM \"PERSON\" AS OF SCN 7001) sought ON given.k0 = sought.k0");
        assertThat(source.database.statements("^(?!SELECT|ALTER SESSION|<rollback|<close)"))
                .isEmpty();
        assertThatThrownBy(() -> OracleRowSearch.SYNTAX.enclose("a = q'[']') OR (a = q'[']'"))
                .hasMessageContaining("quoting");
    }

    @Test
    void copiesAsOfOneMomentAndRestoresInOrder() {
        workbench.succeed(job(target).set("target_configs: {parallelism_degree: 8}"));

        assertMaskedAndWhole(target);
        String read =
                "SELECT /*+ NO_INDEX(t) */ \"ID\", \"BOSS\", \"SURNAME\" FROM \"PERSON\" AS OF SCN 7001 t WHERE ROWID ";
        assertThat(source.database.statements("AS OF"))
                .containsExactlyInAnyOrder(read + "< CHARTOROWID('AAB')", read + ">= CHARTOROWID('AAB')");
        assertThat(source.database.statements("^(?!SELECT|ALTER SESSION|<rollback|<close)"))
                .isEmpty();
        assertThat(target.database.statements(CHANGES))
                .containsExactly(
                        "ALTER TRIGGER \"APP\".\"STAMP\" DISABLE",
                        IDENTITY.formatted("BY DEFAULT", ""),
                        "ALTER TABLE \"PERSON\" DISABLE CONSTRAINT \"FK\"",
                        "DROP INDEX \"BY_NAME\"",
                        "TRUNCATE TABLE \"PERSON\"",
                        "CREATE INDEX \"BY_NAME\" ON \"PERSON\" (\"SURNAME\") PARALLEL 8",
                        "ALTER INDEX \"BY_NAME\" PARALLEL 2",
                        "ALTER TABLE \"PERSON\" ADD CONSTRAINT \"FK\" FOREIGN KEY (\"BOSS\") REFERENCES \"PERSON\" (\"ID\") ON DELETE SET NULL DEFERRABLE INITIALLY DEFERRED RELY DISABLE",
                        "ALTER TABLE \"PERSON\" ENABLE NOVALIDATE CONSTRAINT \"FK\"",
                        "ALTER TRIGGER \"APP\".\"STAMP\" ENABLE",
                        IDENTITY.formatted("ALWAYS", ""),
                        IDENTITY.formatted("ALWAYS", "START WITH 21 "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"^TRUNCATE", "^INSERT INTO \"PERSON\"", "^BEGIN DBMS_STATS", "^ALTER TRIGGER .* ENABLE"})
    void restartsAfterAStop(String statement) {
        target.database.when(statement, call -> {
            throw new SQLException("ORA-01653: Zorblat", "72000", 1653);
        });
        assertThat(workbench.fail(job(target), RunOptions.DEFAULT)).contains("run out of tablespace");

        target.mend();
        workbench.restart();

        assertMaskedAndWhole(target);
    }

    @Test
    void masksInPlaceWithOneCommit() {
        workbench.succeed(job(source), Workbench.IN_PLACE);

        assertMaskedAndWhole(source);
        List<String> all = source.database.statements("");
        List<String> swap = all.subList(all.indexOf("LOCK TABLE \"PERSON\" IN EXCLUSIVE MODE WAIT 15"), all.size());
        assertThat(swap.subList(0, swap.indexOf(FakeDatabase.COMMIT)))
                .contains("DELETE FROM \"PERSON\"")
                .noneMatch(sql -> sql.matches("(ALTER|CREATE|DROP|TRUNCATE|BEGIN) .*"));
        assertThat(swap).contains("ALTER TABLE \"PERSON\" MOVE UPDATE INDEXES");
    }

    @Test
    void createsTheTablesOfAnEmptyTarget() {
        FakeSchema empty = schema("NEW", false);
        empty.inPlace.remove("index");
        workbench.succeed(job(empty));

        assertMaskedAndWhole(empty);
        assertThat(empty.database.statements("^(CREATE|ALTER) .*\"PERSON\""))
                .startsWith(
                        "CREATE TABLE \"PERSON\" (\"ID\" NUMBER(9,0) DEFAULT \"S\".\"NEXTVAL\")",
                        FakeSchema.INDEX,
                        "ALTER TABLE \"PERSON\" ADD CONSTRAINT \"PK\" PRIMARY KEY (\"ID\") ENABLE");
    }

    @Test
    void refusesHiddenRowsAndAFullTablespaceBeforeWriting() {
        source.database
                .answerRow("FROM all_policies", "PERSON", "BY_REGION")
                .answerRow("FROM redaction_policies", "PERSON", "STARS");
        target.database
                .answerRow("FROM dba_tablespace_usage_metrics", "USERS", 0)
                .allow("t.num_rows");

        assertThat(workbench.refuse(job(target)))
                .contains("BY_REGION may hide rows", "STARS redacts values", "no room in USERS");
        assertThat(target.database.statements(CHANGES + "|^CREATE|^INSERT")).isEmpty();
    }

    @Test
    void refusesATargetThatAnotherRunHolds() {
        target.database.when("DBMS_LOCK", call -> {
            throw new SQLException("busy", "72000", 20901);
        });
        assertThat(workbench.refuse(job(target))).contains("Another run holds the target");
    }

    @Test
    void refreshesAMaterializedViewOnlyAfterTheLoad() {
        target.database
                .answerRow("^SELECT owner, mview_name", "TEST", "NAMES", "COMMIT")
                .answerRow("^SELECT name, CASE", "NAMES", "PERSON")
                .allow("^ALTER MATERIALIZED VIEW|DBMS_MVIEW");
        workbench.succeed(job(target));

        assertThat(target.database.statements("^ALTER MATERIALIZED|DBMS_MVIEW|^TRUNCATE"))
                .startsWith(
                        "ALTER MATERIALIZED VIEW \"NAMES\" REFRESH ON DEMAND",
                        "TRUNCATE TABLE \"PERSON\"",
                        "BEGIN DBMS_MVIEW.REFRESH(list => '\"TEST\".\"NAMES\"', method => 'C', atomic_refresh => FALSE); END;",
                        "ALTER MATERIALIZED VIEW \"NAMES\" REFRESH ON COMMIT");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NUMBER                      | 1.50E+40                                                | setBigDecimal=1.5E+40
            BINARY_DOUBLE               | 0.1                                                     | setBinaryDouble=0.1
            BINARY_FLOAT                |                                                         | setNull=null
            DATE                        | -0044-03-15 11:00:01                                    | setString=-0044-03-15 11:00:01
            TIMESTAMP(0)                | ' 2024-02-29 13:45:00.000000000'                        | setString=2024-02-29 13:45:00.0
            TIMESTAMP(9) WITH TIME ZONE | ' 2024-10-27 02:30:00.000000001+01:00 Europe/Berlin'    | setString=2024-10-27 02:30:00.000000001 +01:00,setString=Europe/Berlin
            TIMESTAMP(6) WITH TIME ZONE | ' 2024-10-27 02:30:00.500000000-03:30 -03:30'           | setString=2024-10-27 02:30:00.5 -03:30,setString=-03:30
            INTERVAL YEAR(2) TO MONTH   | -01-02                                                  | setString=-01-02
            NVARCHAR2(9)                | Жук                                                     | setNString=Жук
            VARCHAR2(9 BYTE)            | 5 €                                                     | setString=5 €
            CHAR(2 BYTE)                | ''                                                      | 'setString= '
            CLOB                        | ''                                                      | setClob=
            CLOB                        |                                                         | setNull=null
            CLOB                        | long                                                    | setCharacterStream=
            LONG                        | long                                                    | setCharacterStream=
            XMLTYPE                     | <a/>                                                    | setClob=
            """)
    void bindsEachTypeExactly(String type, String value, String expected) {
        carry(type, value);

        List<Bind> binds = target.database.events().stream()
                .filter(event -> event.sql().startsWith("INSERT"))
                .findFirst()
                .orElseThrow()
                .binds();
        assertThat(binds.stream()
                        .map(bind -> bind.setter() + "="
                                + (bind.value() instanceof Reader || bind.value() instanceof Clob ? "" : bind.value()))
                        .collect(joining(",")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"'NUMBER(5,1)', 1.25, would round", "VARCHAR2(9 BYTE), Жук, WE8MSWIN1252", "DATE, never, corrupt date"})
    void refusesWhatWouldChangeInSilence(String type, String value, String reason) {
        assertThatThrownBy(() -> carry(type, value))
                .hasMessageContainingAll("\"V\"", reason)
                .hasMessageNotContaining(value);
    }

    private void carry(String type, String value) {
        List<Column> columns = List.of(Column.data("V", OracleType.describe(type, 9), true, false));
        Table table =
                new Table(DataDictionary.table("T"), columns, List.of(), List.of(), false, List.of(), List.of(), null);
        TableCopy copy = new TableCopy(table, table, columns, List.of(), List.of(), "text", "text", 4096);
        target.database.answer("FROM \"T\"", List.of(row(value))).allow("^INSERT INTO \"T\"");
        try (Target opened = new OracleTarget(
                        new Access(Endpoint.of(target.database.url()), "target", 1, new Cancellation()));
                Transaction transaction = opened.begin();
                Transaction.Loader loader = transaction.load(copy, table.name(), 0)) {
            transaction.readLoaded(copy, columns, loader::write);
        }
    }

    @Test
    void aDisabledKeyKeepsItsParentFromBeingRecreated() {
        target.database
                .answer("all_dependencies", List.of())
                .answerRow(
                        "k.delete_rule",
                        "PET",
                        "OWNS",
                        "OWNER",
                        null,
                        "PERSON",
                        "ID",
                        "NO ACTION",
                        "NOT DEFERRABLE",
                        "IMMEDIATE",
                        null,
                        "DISABLED",
                        "NOT VALIDATED");
        TableName person = DataDictionary.table("PERSON");
        try (Target opened =
                new OracleTarget(new Access(Endpoint.of(target.database.url()), "target", 1, new Cancellation()))) {
            assertThat(opened.dependents(List.of(person))).containsExactly("the disabled foreign key OWNS of PET");
            assertThat(opened.dependents(List.of(person, DataDictionary.table("PET"))))
                    .isEmpty();
        }
    }

    @Test
    void samplesBlocksOfALargeTable() {
        source.database
                .answerRow("t.num_rows", "PERSON", 8_000_000, 1L << 30, 1L << 30)
                .answerRow("SAMPLE BLOCK", 1, null, "Zorblat");
        try (Source opened =
                new OracleSource(new Access(Endpoint.of(source.database.url()), "source", 1, new Cancellation()))) {
            Table table = opened.catalog().table(DataDictionary.table("PERSON")).orElseThrow();
            opened.sampler().spread(table, table.columns(), 4);
        }
        assertThat(source.database.statements("FROM \"PERSON\""))
                .containsExactly("SELECT \"ID\", \"BOSS\", SUBSTR(\"SURNAME\", 1, 2000) FROM \"PERSON\""
                        + " SAMPLE BLOCK (0.001) SEED (1) WHERE ORA_HASH(ROWID, 19) = 0 AND ROWNUM <= 4");
    }
}
