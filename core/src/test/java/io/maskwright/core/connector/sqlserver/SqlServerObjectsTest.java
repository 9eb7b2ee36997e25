package io.maskwright.core.connector.sqlserver;

import static io.maskwright.core.testing.FakeDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Carryover;
import io.maskwright.core.connector.Database;
import io.maskwright.core.connector.SetAside;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Split;
import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.TableCopy;
import io.maskwright.core.connector.Target;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SqlServerObjectsTest extends FakeServerTest {
    private static final TableName CUSTOMER = new TableName("dbo", "customer");
    private static final TableName INVOICE = new TableName("dbo", "invoice");

    private static TableCopy copy(Database database) {
        Table table = database.catalog().table(CUSTOMER).orElseThrow();
        return new TableCopy(table, table, table.columns(), List.of(), List.of(), "text", "text", 4096);
    }

    @Test
    void anUntrustedDisabledKeyComesBackSoWithItsDescription() {
        target.database
                .answerRow(
                        "f.delete_referential_action",
                        "dbo",
                        "invoice",
                        "k",
                        "buyer",
                        "dbo",
                        "customer",
                        "id",
                        0,
                        2,
                        1,
                        1,
                        1,
                        0)
                .answerRow("p.major_id = f.object_id", "dbo", "k", "MS_Description", "Who's buying");
        try (Target database = new SqlServerTarget(access(target))) {
            assertThat(database.obstacles(List.of(CUSTOMER), Set.of()).get(0).restore())
                    .containsExactly(
                            "ALTER TABLE \"dbo\".\"invoice\" WITH NOCHECK ADD CONSTRAINT \"k\" FOREIGN KEY (\"buyer\") REFERENCES \"dbo\".\"customer\" (\"id\")"
                                    + " ON DELETE NO ACTION ON UPDATE SET NULL NOT FOR REPLICATION",
                            "ALTER TABLE \"dbo\".\"invoice\" NOCHECK CONSTRAINT \"k\"",
                            "EXEC sys.sp_addextendedproperty N'MS_Description', N'Who''s buying', 'SCHEMA', N'dbo', 'TABLE', N'invoice', 'CONSTRAINT', N'k'");
        }
    }

    @Test
    void onlyWhatIsInPlaceIsAnObstacle() {
        target.aside.addAll(List.of("key", "check", "index", "trigger", "versioning"));
        try (Target database = new SqlServerTarget(access(target))) {
            assertThat(database.obstacles(List.of(CUSTOMER, INVOICE), Set.of(INVOICE)))
                    .isEmpty();
        }
    }

    @Test
    void anIndexedViewIsRebuiltWithTheCompressionOfEachPartition() {
        target.database
                .answerRow("v.name FROM sys.sql_expression_dependencies", "dbo", "other", "dbo", "v")
                .answerRow("i.fill_factor", "dbo", "v", "i", 1, "", 1, 0, 0, null, 0, 0, 0, 1, 1)
                .answer("data_compression_desc", List.of(row("dbo", "v", "i", "ROW"), row("dbo", "v", "i", "NONE")));
        try (Target database = new SqlServerTarget(access(target))) {
            SetAside view = database.obstacles(List.of(new TableName("dbo", "other")), Set.of())
                    .get(0);
            assertThat(view.remove()).containsExactly("ALTER INDEX \"i\" ON \"dbo\".\"v\" DISABLE");
            assertThat(view.restore())
                    .containsExactly(
                            "IF INDEXPROPERTY(OBJECT_ID(N'\"dbo\".\"v\"'), N'i', 'IsDisabled') = 1 ALTER INDEX \"i\" ON \"dbo\".\"v\""
                                    + " REBUILD PARTITION = ALL WITH (DATA_COMPRESSION = ROW ON PARTITIONS (1), DATA_COMPRESSION = NONE ON PARTITIONS (2))",
                            "UPDATE STATISTICS \"dbo\".\"v\"");
        }
    }

    @Test
    void countersPassTheSourcesAndTheLoadedValues() {
        target.withTables()
                .database
                .allow("^ALTER (SEQUENCE|FULLTEXT)")
                .answerRow("FROM sys.identity_columns c", "dbo", "customer", "id", null, 10)
                .answer(
                        "o.last_used_value",
                        List.of(
                                row("dbo", "fed", 1, 0, 1, 1, 999),
                                row("dbo", "down", -1, 0, -1, -999, -1),
                                row("dbo", "ahead", 50, 1, 1, 1, 999)))
                .answerRow("FROM sys.default_constraints k", "dbo", "fed", "dbo", "customer", "id")
                .answerRow("sys.fulltext_catalogs", "dbo", "customer", "words");
        List<Carryover.Counter> counters = List.of(
                new Carryover.Counter(new TableName("dbo", "fed"), null, 3, true),
                new Carryover.Counter(new TableName("dbo", "down"), null, -5, true),
                new Carryover.Counter(new TableName("dbo", "ahead"), null, 5, true));
        try (Target database = new SqlServerTarget(access(target))) {
            database.finish(List.of(copy(database)), new Carryover(counters, List.of(), List.of()), warning -> {});
        }
        assertThat(target.database.statements("^(DBCC|ALTER)"))
                .containsExactly(
                        "DBCC CHECKIDENT (N'\"dbo\".\"customer\"', RESEED, 16) WITH NO_INFOMSGS",
                        "ALTER SEQUENCE \"dbo\".\"fed\" RESTART WITH 7",
                        "ALTER SEQUENCE \"dbo\".\"down\" RESTART WITH -6",
                        "ALTER FULLTEXT CATALOG \"words\" REBUILD");
    }

    @Test
    void modulesFollowWhatTheyUseAndTheRestIsNamed() {
        source.database
                .answer(
                        "FROM sys.sql_modules",
                        List.of(
                                row("dbo", "v", null, "CREATE VIEW v AS SELECT 'a' a", 1, 0, null),
                                row("dbo", "f", null, "CREATE FUNCTION f", 1, 1, null),
                                row("dbo", "secret", null, null, 1, 1, null),
                                row("dbo", "remote", null, "CREATE PROCEDURE remote", 1, 1, null)))
                .answer(
                        "d.referenced_server_name",
                        List.of(row("dbo", "customer", "dbo", "f", null), row("dbo", "remote", null, null, "live")))
                .answerRow("o.is_cycling", "sales", "number", "decimal", 12, 1, 2, 1, 99, 0, 1, null)
                .answerRow(
                        "c.is_nullable FROM sys.types c",
                        "dbo",
                        "phone",
                        "varchar",
                        20,
                        0,
                        0,
                        "Latin1_General_CI_AS",
                        1252,
                        1)
                .answerRow("^SELECT 'full-text", "partition schemes", "monthly");
        try (Source database = new SqlServerSource(access(source))) {
            Structure structure = database.structure(new Structure.Request(
                    Map.of(), List.of(), true, Catalog.of(List.of(), Map.of(), "dbo", "windows-1252")));
            assertThat(structure.steps().get(0))
                    .endsWith(
                            "IF SCHEMA_ID(N'sales') IS NULL EXEC (N'CREATE SCHEMA \"sales\"')",
                            "IF TYPE_ID(N'\"dbo\".\"phone\"') IS NULL CREATE TYPE \"dbo\".\"phone\" FROM varchar(20) NULL",
                            "IF OBJECT_ID(N'\"sales\".\"number\"') IS NULL CREATE SEQUENCE \"sales\".\"number\" AS decimal(12,0) START WITH 1 INCREMENT BY 2 MINVALUE 1 MAXVALUE 99 NO CYCLE CACHE");
            assertThat(structure.steps().get(1).get(0)).contains("CREATE FUNCTION f");
            assertThat(structure.steps().get(2).get(0)).startsWith("CREATE TABLE \"dbo\".\"customer\"");
            assertThat(structure.steps().get(structure.steps().size() - 1).get(0))
                    .contains(
                            "EXEC (N'SET ANSI_NULLS ON; SET QUOTED_IDENTIFIER OFF; EXEC (N''CREATE VIEW v AS SELECT ''''a'''' a'')')");
            assertThat(structure.findings().toString())
                    .contains(
                            "dbo.secret: its text is encrypted",
                            "dbo.remote: it names a database",
                            "partition schemes monthly");
        }
    }

    @Test
    void aSnapshotWhoseTransactionEndedIsNotRead() {
        try (Source database = new SqlServerSource(access(source))) {
            TableCopy copy = copy(database);
            try (Snapshot snapshot = database.snapshot(List.of(copy))) {
                assertThat(snapshot.split(copy, 3, null))
                        .extracting(Split::condition)
                        .containsExactly("\"id\" < 3", "\"id\" >= 3 AND \"id\" < 5", "\"id\" >= 5");
                source.database.answerRow("CURRENT_TRANSACTION_ID", 2);
                assertThatThrownBy(() -> snapshot.read(copy, Split.WHOLE, batch -> {}))
                        .hasMessageContaining("snapshot was lost");
                assertThat(snapshot.alive()).isFalse();
            }
        }
    }

    @Test
    void halfASurrogatePairIsSampledButNeverCopied() {
        source.database
                .answerRow("\"surname\" AS nvarchar", (Object) new byte[] {0x3d, (byte) 0xd8})
                .allow("^SELECT 1 FROM .* OFFSET");
        try (Source database = new SqlServerSource(access(source))) {
            Table table = copy(database).source();
            List<Column> surname = List.of(table.column("surname").orElseThrow());
            assertThat(database.sampler().spread(table, surname, 10).rows().rows())
                    .isEqualTo(1);
            assertThatThrownBy(() -> database.sample(table, surname, 10))
                    .hasMessageContainingAll("surname", "surrogate");
        }
        assertThat(source.database.statements("SUBSTRING"))
                .containsExactly(
                        "SELECT SUBSTRING(CAST(CAST(\"surname\" AS nvarchar(4000)) AS varbinary(8000)), 1, 4000)"
                                + " FROM (SELECT TOP (10) \"surname\" FROM \"dbo\".\"customer\") part");
    }

    @Test
    void aCaFileThatCannotBeReadIsBlamedOnItsField() {
        Access access = access(source);
        Endpoint endpoint = new Endpoint(
                source.database.url(),
                null,
                null,
                null,
                null,
                Map.of("caFile", folder.resolve("missing.pem").toString()));
        assertThatThrownBy(() -> new SqlServerLogin().test(access.to(endpoint), true))
                .isInstanceOf(FieldProblem.class)
                .hasMessageContaining("caFile");
    }
}
