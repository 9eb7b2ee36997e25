package io.maskwright.core.connector.sqlserver;

import static io.maskwright.core.testing.FakeDatabase.row;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.job.RunOptions;
import io.maskwright.core.testing.TestJob;
import io.maskwright.core.testing.Workbench;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SqlServerPipelineTest extends FakeServerTest {
    private static final String CHANGES =
            "^(ALTER|CREATE|DISABLE|ENABLE|TRUNCATE|DBCC|DECLARE @current|EXEC \\()|^IF EXISTS .*(ALTER|sp_drop)";

    private TestJob job(FakeShop to) {
        return workbench
                .job(source.database.url(), to.database.url())
                .mask("customer.surname=LastName")
                .entry("source: {table_name: 'customer', unload_split: 3}")
                .set("target_configs: {max_concurrent_target_connection: 1}");
    }

    private static void assertMaskedAndRestored(FakeShop shop) {
        assertThat(shop.rows("customer"))
                .extracting(values -> values.get("id"))
                .containsExactlyInAnyOrder(1L, 2L, 3L, 4L, 5L, 6L);
        assertThat(shop.rows("history"))
                .singleElement()
                .extracting(values -> values.get("surname"))
                .isEqualTo(shop.rows("customer").stream()
                        .filter(values -> Objects.equals(values.get("id"), 1L))
                        .findFirst()
                        .orElseThrow()
                        .get("surname"));
        assertFreeOf(shop.rows("customer") + " " + shop.rows("history"), "Zorblat");
        assertThat(shop.aside).isEmpty();
    }

    @Test
    void aCopySetsEverythingAsideAndRestoresItInOrder() {
        workbench.succeed(job(target.withTables()));

        assertMaskedAndRestored(target);
        assertThat(target.rows("invoice"))
                .containsExactly(
                        Map.of("id", 1L, "buyer", 2L, "total", new BigDecimal("10.50")), Map.of("id", 2L, "buyer", 3L));
        assertThat(target.database.statements(CHANGES).stream().filter(sql -> sql.contains("invoice")))
                .containsExactly(
                        "DISABLE TRIGGER \"dbo\".\"audit\" ON \"dbo\".\"invoice\"",
                        "ALTER TABLE \"dbo\".\"invoice\" DROP CONSTRAINT IF EXISTS \"bought_by\"",
                        "ALTER INDEX \"by_buyer\" ON \"dbo\".\"invoice\" DISABLE",
                        "ALTER TABLE \"dbo\".\"invoice\" NOCHECK CONSTRAINT \"positive\"",
                        "TRUNCATE TABLE \"dbo\".\"invoice\"",
                        "ALTER INDEX \"by_buyer\" ON \"dbo\".\"invoice\" REBUILD WITH (DATA_COMPRESSION = PAGE)",
                        "ALTER TABLE \"dbo\".\"invoice\" WITH NOCHECK CHECK CONSTRAINT \"positive\"",
                        "ALTER TABLE \"dbo\".\"invoice\" WITH CHECK ADD CONSTRAINT \"bought_by\" FOREIGN KEY (\"buyer\") REFERENCES \"dbo\".\"customer\" (\"id\") ON DELETE CASCADE ON UPDATE NO ACTION",
                        "ENABLE TRIGGER \"dbo\".\"audit\" ON \"dbo\".\"invoice\"");
        assertThat(target.database.statements("^DBCC"))
                .containsExactly("DBCC CHECKIDENT (N'\"dbo\".\"customer\"', RESEED, 40) WITH NO_INFOMSGS");
        assertThat(bulks)
                .extracting(Bulk::declared)
                .containsOnly(
                        List.of("id BIGINT(0,0)", "buyer BIGINT(0,0)", "total DECIMAL(38,2)"),
                        List.of(
                                "id BIGINT(0,0)",
                                "surname NVARCHAR(30,0)",
                                "since VARCHAR(50,0)",
                                "until VARCHAR(50,0)"));
        assertThat(bulks)
                .extracting(Bulk::options)
                .allMatch(options -> options.isKeepIdentity()
                        && options.isKeepNulls()
                        && options.isCheckConstraints()
                        && options.getBulkCopyTimeout() == 0
                        && !options.isFireTriggers()
                        && !options.isTableLock()
                        && !options.isUseInternalTransaction());
        assertThat(source.database.statements("^(?!SELECT|SET|<)")).isEmpty();
        assertThat(source.database.statements("LEVEL SNAPSHOT")).hasSize(1);
        assertThat(source.database.statements("\"history\" WITH"))
                .containsExactly(
                        "SELECT \"id\", CAST(CAST(\"surname\" AS nvarchar(4000)) AS varbinary(8000)),"
                                + " CONVERT(varchar(50), \"since\", 121), CONVERT(varchar(50), \"until\", 121) FROM \"dbo\".\"history\" WITH (INDEX(0)) WHERE 1 = 1 OPTION (MAXDOP 1)");
        assertThat(target.database.store().kinds()).isEmpty();
    }

    @Test
    void theJobSetsTheBulkOptions() {
        workbench.succeed(
                job(target.withTables())
                        .set(
                                "target_configs: {bulk_copy: {batch_size: 500, table_lock: true, keep_identity: false, timeout: 90}}"));

        assertThat(bulks)
                .isNotEmpty()
                .extracting(Bulk::options)
                .allMatch(options -> options.getBatchSize() == 500
                        && options.isTableLock()
                        && !options.isKeepIdentity()
                        && options.getBulkCopyTimeout() == 90
                        && options.isKeepNulls());
    }

    @Test
    void anEmptyTargetGetsTheTables() {
        workbench.succeed(job(target));

        assertMaskedAndRestored(target);
        assertThat(target.database.statements(CHANGES))
                .containsSubsequence(
                        "CREATE TABLE \"dbo\".\"customer\" (\"id\" int IDENTITY(1, 1) NOT NULL, \"surname\" nvarchar(30) COLLATE Latin1_General_CI_AS NOT NULL,"
                                + " \"since\" datetime2(7) NOT NULL, \"until\" datetime2(7) NOT NULL)",
                        "ALTER TABLE \"dbo\".\"customer\" ADD CONSTRAINT \"customer_key\" PRIMARY KEY CLUSTERED (\"id\")",
                        "CREATE TABLE \"dbo\".\"invoice\" (\"id\" int NOT NULL, \"buyer\" int NOT NULL, \"total\" decimal(10,2) CONSTRAINT \"no_total\" DEFAULT ((0)) NULL, \"stamp\" timestamp NOT NULL)",
                        "CREATE NONCLUSTERED INDEX \"by_buyer\" ON \"dbo\".\"invoice\" (\"buyer\" DESC) INCLUDE (\"total\") WHERE ([total]>(0)) WITH (FILLFACTOR = 80, DATA_COMPRESSION = PAGE)",
                        "ALTER TABLE \"dbo\".\"invoice\" WITH NOCHECK ADD CONSTRAINT \"positive\" CHECK (([total]>(0)))",
                        "ALTER TABLE \"dbo\".\"customer\" ADD PERIOD FOR SYSTEM_TIME (\"since\", \"until\")",
                        "ALTER TABLE \"dbo\".\"customer\" ALTER COLUMN \"until\" ADD HIDDEN",
                        "ALTER TABLE \"dbo\".\"customer\" SET (SYSTEM_VERSIONING = ON (HISTORY_TABLE = \"dbo\".\"history\", DATA_CONSISTENCY_CHECK = OFF, HISTORY_RETENTION_PERIOD = 6 MONTH))");
    }

    @Test
    void aRestartKeepsCommittedUnitsAndRestoresFromItsRecord() {
        AtomicBoolean full = new AtomicBoolean(true);
        target.database.when("^UPDATE STATISTICS \"dbo\".\"invoice\"", call -> failIf(full));

        assertThat(workbench.fail(job(target.withTables()), RunOptions.DEFAULT)).contains("invoice", "no room");
        assertThat(target.aside).contains("key", "index", "trigger");
        int loads = bulks.size();
        full.set(false);
        workbench.restart();

        assertMaskedAndRestored(target);
        assertThat(bulks).hasSize(loads);
        assertThat(target.database.statements("REBUILD")).allMatch(sql -> sql.endsWith("(DATA_COMPRESSION = PAGE)"));
        assertFreeOf(workbench.traces(), "Zorblat");
    }

    @Test
    void inPlaceMasksTheHistoryEvenIfStoppedWhileVersioningIsOff() {
        AtomicBoolean full = new AtomicBoolean(true);
        source.database.when("^UPDATE STATISTICS \"dbo\".\"history\"", call -> failIf(full));

        assertThat(workbench.fail(job(source), Workbench.IN_PLACE)).contains("history", "no room");
        assertThat(source.aside).contains("versioning", "link");
        // The fake shows no uncommitted rows, so the digest that a swap records is of the wrong ones.
        source.database.on(
                "^SELECT CAST\\(CAST\\(\"surname\"[^,]* FROM \"dbo\".\"customer\"",
                call -> IntStream.rangeClosed(1, 6)
                        .mapToObj(id -> row((Object) ("Zorblat" + id).getBytes(UTF_16LE)))
                        .toList());
        full.set(false);
        workbench.restart();

        assertMaskedAndRestored(source);
        assertThat(
                        source.database.statements(
                                "^EXEC \\(N'SET IDENTITY_INSERT \"dbo\".\"customer\" ON; INSERT INTO \"dbo\".\"customer\" WITH \\(TABLOCK\\)"))
                .hasSize(1);
    }

    @Test
    void aSourceWithoutAConsistentViewNeedsTheJobsWord() {
        source.database.answerRow("snapshot_isolation_state", null, 0);

        assertThat(workbench.refuse(job(target.withTables()))).contains("ALLOW_SNAPSHOT_ISOLATION", "source_is_idle");
        assertThat(target.database.statements(CHANGES)).isEmpty();
        workbench.succeed(
                job(target).set("source_configs: {source_is_idle: true, max_concurrent_source_connection: 2}"));
        assertThat(source.database.statements("LEVEL READ COMMITTED")).hasSize(2);
    }

    @Test
    void aSnapshotIsTheSameDatabaseAsItsSource() {
        source.database.answerRow("snapshot_isolation_state", 7, 0).answerRow("'ServerName'", "DB", "target", null, 1);

        assertThat(workbench.refuse(job(target.withTables())))
                .contains("same database")
                .doesNotContain("source_is_idle");
    }

    @Test
    void replicasAreTheSameDatabase() {
        source.database.answerRow("'ServerName'", "STANDBY", "crm", "group-id", 1);
        target.database.answerRow("'ServerName'", "PRIMARY", "crm", "group-id", 0);

        assertThat(workbench.refuse(job(target.withTables()))).contains("a standby and its primary");
    }

    @Test
    void whatHidesOrKeepsRowsIsRefusedByName() {
        source.database
                .answerRow("'UNMASK'", 0)
                .answerRow("FROM sys.masked_columns c", "dbo", "customer", "surname")
                .answerRow("sys.security_predicates", "dbo", "invoice", "tenants");
        target.database
                .answerRow("is_tracked_by_cdc", "dbo", "invoice", "change data capture")
                .answerRow("'CONTROL'", 0);

        assertThat(workbench.refuse(job(target.withTables())))
                .contains(
                        "dbo.customer has dynamic data masking on surname",
                        "dbo.invoice is under the security policy tenants",
                        "dbo.invoice is under change data capture",
                        "db_owner");
    }

    @Test
    void aHistoryUnderAnotherNameIsRefused() {
        target.database.answerRow("UNION ALL SELECT SCHEMA_NAME", "dbo", "history_123", "dbo", "customer");

        assertThat(workbench.refuse(job(target.withTables()))).contains("history of dbo.customer in dbo.history_123");
    }

    @Test
    void aHistoryNeverKeepsWhatWasComputedFromAMaskedColumn() {
        source.database
                .answer(
                        "MS_Description",
                        Stream.of("customer", "history")
                                .flatMap(table -> Stream.of("surname", "shouted")
                                        .map(name -> {
                                            boolean computed = table.equals("customer") && name.equals("shouted");
                                            return row(
                                                    "dbo",
                                                    table,
                                                    name,
                                                    "nvarchar",
                                                    60,
                                                    0,
                                                    0,
                                                    "Latin1_General_CI_AS",
                                                    1252,
                                                    1,
                                                    0,
                                                    computed,
                                                    computed ? "(upper([surname]))" : null,
                                                    null);
                                        }))
                                .toList())
                .allow("'PRIMARY_KEY'|f.delete_referential_action|^SELECT TOP");

        assertThat(workbench.refuse(job(target).entry("source: {table_name: 'invoice'}, rows: 'skip'")))
                .contains("dbo.history stores shouted");
        assertThat(target.database.statements(CHANGES)).isEmpty();
    }

    @Test
    void anotherRunKeepsThisOneOut() {
        target.database.answerRow("maskwright run', 'Exclusive'.*SELECT @result", -1);

        assertThat(workbench.refuse(job(target))).contains("Another run holds the target");
        assertThat(target.database.statements("releaseapplock"))
                .containsExactly("EXEC sys.sp_releaseapplock N'maskwright gate', 'Session'");
    }

    private static void failIf(AtomicBoolean full) throws SQLException {
        if (full.get()) {
            throw new SQLException("Zorblat", "S0002", 9002);
        }
    }
}
