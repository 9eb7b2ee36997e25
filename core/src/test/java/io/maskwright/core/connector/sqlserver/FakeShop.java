package io.maskwright.core.connector.sqlserver;

import static io.maskwright.core.testing.FakeDatabase.row;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.Objects.requireNonNull;

import io.maskwright.core.schema.Catalog;
import io.maskwright.core.testing.FakeDatabase;
import io.maskwright.core.testing.FakeDriver;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scripted SQL Server database: versioned customers, their history and their invoices. It tracks rows and what is set aside. */
final class FakeShop {
    /** A column, with its type as sys.columns gives it. */
    private record Field(String name, String type, int bytes, int precision, int scale) {
        List<@Nullable Object> describe(String table, @Nullable Object... rest) {
            boolean text = type.endsWith("char");
            List<@Nullable Object> values = new ArrayList<>(row(
                    "dbo",
                    table,
                    name,
                    type,
                    bytes,
                    precision,
                    scale,
                    text ? "Latin1_General_CI_AS" : null,
                    text ? 1252 : null));
            values.addAll(row(rest));
            return values;
        }
    }

    private static final List<Field> CUSTOMER = List.of(
            new Field("id", "int", 4, 10, 0),
            new Field("surname", "nvarchar", 60, 0, 0),
            new Field("since", "datetime2", 8, 27, 7),
            new Field("until", "datetime2", 8, 27, 7));
    private static final Map<String, List<Field>> TABLES = new TreeMap<>(Map.of(
            "customer",
            CUSTOMER,
            "history",
            CUSTOMER,
            "invoice",
            List.of(
                    new Field("id", "int", 4, 10, 0),
                    new Field("buyer", "int", 4, 10, 0),
                    new Field("total", "decimal", 9, 10, 2),
                    new Field("stamp", "timestamp", 8, 0, 0))));
    private static final String TABLE = "\"dbo\"\\.\"(\\w+)\"";
    private static final String START = "2020-01-01 00:00:00.0000001";
    private static final String END = "9999-12-31 23:59:59.9999999";

    final FakeDatabase database;
    final Set<String> aside = ConcurrentHashMap.newKeySet();
    private final Map<String, List<Map<String, Object>>> rows = new ConcurrentHashMap<>();

    FakeShop(FakeDriver driver, String name) {
        database = driver.database("jdbc:sqlserver://db.invalid;databaseName=" + name);
        database.allow(
                        "^(SET |UPDATE STATISTICS|DBCC CHECKIDENT|EXEC sys.sp_(get|release)applock|IF EXISTS .*sp_flush_log|IF EXISTS .*HIDDEN|ALTER TABLE .*(HIDDEN|ADD PERIOD))")
                .allow(
                        "^SELECT .*FROM sys.(security_predicates|masked_columns|sequences|sql_expression_dependencies|default_constraints|fulltext_indexes|sql_modules|types c)")
                .allow(
                        "is_tracked_by_cdc|p.major_id = f.object_id|^SELECT 'full-text|^IF SCHEMA_ID|^SELECT \\* FROM .* WHERE 1 = 0|SYSTEM_VERSIONING = OFF")
                .answerRow("EngineEdition|HAS_PERMS_BY_NAME|APPLOCK_TEST|SELECT @result|CURRENT_TRANSACTION_ID", 1)
                .answerRow("^SELECT CAST\\(DATABASEPROPERTYEX", "READ_WRITE")
                .answerRow("'ServerName'", "DB", name, null, 0)
                .answerRow("snapshot_isolation_state", null, 1)
                .answerRow("SCHEMA_NAME\\(\\), 'dbo'", "dbo", 1252)
                .answerRow("sys.database_files", 1L << 30)
                .answerRow("^SELECT CASE WHEN EXISTS \\(SELECT 1 FROM sys.foreign_keys", 0)
                .on("TableHasIdentity", call -> List.of(row(call.event().sql().contains("customer"))))
                .on(
                        "FROM sys.identity_columns c",
                        call -> List.of(row("dbo", "customer", "id", name.equals("source") ? 40 : 6, 1)));
        scriptCatalog();
        scriptIndexes();
        scriptObstacles();
        scriptRows();
        database.store().serve();
    }

    FakeShop withTables() {
        TABLES.keySet().forEach(table -> rows.put(table, new CopyOnWriteArrayList<>()));
        return this;
    }

    FakeShop withRows() {
        withTables();
        IntStream.rangeClosed(1, 6)
                .forEach(id -> rows("customer")
                        .add(Map.of("id", id, "surname", "Zorblat" + id, "since", START, "until", END)));
        rows("history").add(Map.of("id", 1, "surname", "Zorblat1", "since", START, "until", START));
        rows("invoice").addAll(List.of(Map.of("id", 1, "buyer", 2, "total", "10.50"), Map.of("id", 2, "buyer", 3)));
        return this;
    }

    List<Map<String, Object>> rows(String table) {
        return rows.getOrDefault(table, List.of());
    }

    /** What stands in for one bulk copy. */
    static void bulkCopy(Connection connection, String table, BulkRows data) throws SQLException {
        while (data.next()) {
            Map<String, Object> values = new HashMap<>();
            data.getColumnOrdinals().stream()
                    .filter(at -> data.getRowData()[at - 1] != null)
                    .forEach(at -> values.put(data.getColumnName(at), data.getRowData()[at - 1]));
            try (java.sql.PreparedStatement statement = connection.prepareStatement("INSERT BULK " + table)) {
                statement.setObject(1, values);
                statement.executeUpdate();
            }
        }
    }

    private void scriptCatalog() {
        database.on(
                        "is_memory_optimized",
                        call -> names().map(table -> row("dbo", table, null, null))
                                .toList())
                .on(
                        "MS_Description",
                        call -> names().flatMap(table -> fields(table).stream()
                                        .map(field -> field.describe(
                                                table, field.name().equals("total"), 0, 0, null, null)))
                                .toList())
                .on(
                        "n.seed_value",
                        call -> names().flatMap(table -> fields(table).stream().map(field -> {
                                    Integer seed = table.equals("customer")
                                                    && field.name().equals("id")
                                            ? 1
                                            : null;
                                    boolean total = field.name().equals("total");
                                    return field.describe(
                                            table,
                                            null,
                                            null,
                                            total,
                                            0,
                                            0,
                                            null,
                                            null,
                                            seed,
                                            seed,
                                            0,
                                            total ? "no_total" : null,
                                            "((0))",
                                            null);
                                }))
                                .toList())
                .answer(
                        "'PRIMARY_KEY'",
                        Stream.of("customer", "invoice")
                                .map(table -> row("dbo", table, table + "_key", "PRIMARY_KEY", "id", "\"id\"", null))
                                .toList())
                .allow("k.definition IS NOT NULL")
                .on(
                        "sys.allocation_units",
                        call -> names().map(
                                        table -> row("dbo", table, rows(table).size(), 8192, 8192))
                                .toList())
                .on(
                        "UNION ALL SELECT SCHEMA_NAME",
                        call -> aside.contains("versioning") && !aside.contains("link")
                                ? List.of()
                                : List.of(row("dbo", "history", "dbo", "customer")));
    }

    private void scriptIndexes() {
        database.answer(
                        "k.is_descending_key",
                        List.of(
                                row("dbo", "customer", "customer_key", "id", 0, 0),
                                row("dbo", "invoice", "invoice_key", "id", 0, 0),
                                row("dbo", "invoice", "by_buyer", "total", 0, 1),
                                row("dbo", "invoice", "by_buyer", "buyer", 1, 0)))
                .on("data_compression_desc", call -> unlessAside("index", row("dbo", "invoice", "by_buyer", "PAGE")))
                .on(
                        "i.fill_factor",
                        call -> List.of(
                                row("dbo", "customer", "customer_key", 1, "PRIMARY KEY", 1, 0, 0, null, 0, 0, 0, 1, 1),
                                row("dbo", "invoice", "invoice_key", 1, "PRIMARY KEY", 1, 0, 0, null, 0, 0, 0, 1, 1),
                                row(
                                        "dbo",
                                        "invoice",
                                        "by_buyer",
                                        2,
                                        "",
                                        0,
                                        aside.contains("index"),
                                        1,
                                        "([total]>(0))",
                                        80,
                                        0,
                                        0,
                                        1,
                                        1)));
    }

    private void scriptObstacles() {
        database.on(
                        "f.delete_referential_action",
                        call -> unlessAside(
                                "key",
                                row("dbo", "invoice", "bought_by", "buyer", "dbo", "customer", "id", 1, 0, 0, 0, 0, 0)))
                .on(
                        "k.is_not_trusted",
                        call -> List.of(
                                row("dbo", "invoice", "positive", 0, "([total]>(0))", 1, aside.contains("check"))))
                .on(
                        "FROM sys.periods p",
                        call -> unlessAside(
                                "versioning",
                                row("dbo", "customer", "since", "until", 0, 1, "dbo", "history", 6, "MONTH")))
                .on("g.parent_class = 1", call -> unlessAside("trigger", row("dbo", "invoice", "audit")));
        toggle("key", "DROP CONSTRAINT IF EXISTS", "FOREIGN KEY \\(");
        toggle("check", "NOCHECK CONSTRAINT", " CHECK CONSTRAINT|ADD CONSTRAINT \"positive\"");
        toggle("index", "^ALTER INDEX .* DISABLE", "^ALTER INDEX .* REBUILD");
        toggle("trigger", "^DISABLE TRIGGER", "^ENABLE TRIGGER");
        toggle("versioning", "DROP PERIOD", "SYSTEM_VERSIONING = ON");
        toggle("link", "sp_addextendedproperty", "sp_dropextendedproperty");
    }

    private void scriptRows() {
        database.on(
                        "^SELECT (?:TOP \\(\\d+\\) )?(?!\\*)((?:(?! FROM ).)*) FROM " + TABLE + "(.*)",
                        call -> select(
                                call.match().group(1),
                                call.match().group(2),
                                call.match().group(3)))
                .on(
                        "^SELECT COUNT_BIG\\(\\*\\) FROM " + TABLE,
                        call -> List.of(row(rows(call.match().group(1)).size())))
                .answerRow("^SELECT MIN\\(\"id\"\\), MAX", 1, 7)
                .answerRow("^SELECT MAX\\(\"id\"\\)", 6)
                .allow("^ALTER TABLE .* PRIMARY KEY|^CREATE NONCLUSTERED")
                .when(
                        "^(?:CREATE|TRUNCATE) TABLE " + TABLE,
                        call -> call.onCommit(() -> rows.put(call.match().group(1), new CopyOnWriteArrayList<>())))
                .when(
                        "^DROP TABLE IF EXISTS " + TABLE,
                        call -> call.onCommit(() -> rows.remove(call.match().group(1))))
                .when("^INSERT BULK " + TABLE, call -> {
                    Map<String, Object> values = new HashMap<>();
                    ((Map<?, ?>) requireNonNull(call.event().binds().get(0).value()))
                            .forEach((name, value) -> values.put(name.toString(), value));
                    call.onCommit(() -> rows(call.match().group(1)).add(values));
                })
                .when(
                        "INSERT INTO " + TABLE + " WITH .* FROM " + TABLE,
                        call -> call.onCommit(() -> rows(call.match().group(1))
                                .addAll(rows(call.match().group(2)))));
    }

    private List<List<@Nullable Object>> select(String list, String table, String rest) {
        List<String> names = Pattern.compile("\"(\\w+)\"")
                .matcher(list)
                .results()
                .map(found -> found.group(1))
                .toList();
        return rows(table).stream()
                .filter(values -> {
                    int id = Integer.parseInt(String.valueOf(values.get("id")));
                    return Pattern.compile("\"id\" (<|>=) (\\d+)")
                            .matcher(rest)
                            .results()
                            .allMatch(bound -> bound.group(1).equals("<") == (id < Integer.parseInt(bound.group(2))));
                })
                .map(values -> names.isEmpty()
                        ? row(1)
                        : row(names.stream()
                                .map(name -> name.equals("surname")
                                        ? String.valueOf(values.get(name)).getBytes(UTF_16LE)
                                        : values.get(name))
                                .toArray()))
                .toList();
    }

    private Stream<String> names() {
        return Stream.concat(
                        rows.keySet().stream().filter(TABLES::containsKey),
                        Stream.of("Restartability")
                                .filter(store -> database.store().exists()))
                .sorted();
    }

    private static List<Field> fields(String table) {
        return TABLES.getOrDefault(
                table,
                Catalog.STORE_COLUMNS.stream()
                        .map(name -> new Field(name, "nvarchar", -1, 0, 0))
                        .toList());
    }

    private List<List<@Nullable Object>> unlessAside(String object, List<@Nullable Object> values) {
        return aside.contains(object) ? List.of() : List.of(values);
    }

    private void toggle(String object, String removal, String restoration) {
        database.when(restoration, call -> call.onCommit(() -> aside.remove(object)))
                .when(removal, call -> call.onCommit(() -> aside.add(object)));
    }
}
