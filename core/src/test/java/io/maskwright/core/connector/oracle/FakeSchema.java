package io.maskwright.core.connector.oracle;

import static io.maskwright.core.testing.FakeDatabase.row;

import io.maskwright.core.testing.FakeDatabase;
import io.maskwright.core.testing.FakeDatabase.Call;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scripted schema of one table that references itself, with an index, a trigger and an identity column. Its DDL commits. */
final class FakeSchema {
    static final String INDEX = "CREATE INDEX \"BY_NAME\" ON \"PERSON\" (\"SURNAME\") PARALLEL 2";
    private static final String TABLE = "\"(PERSON|_maskwright_[^\"]+)\"";

    final FakeDatabase database;
    final Set<String> inPlace = Collections.synchronizedSet(new HashSet<>(Set.of("trigger", "key", "index", "always")));
    private final Map<String, List<List<Object>>> tables = new ConcurrentHashMap<>();

    FakeSchema(FakeDatabase database, String name, boolean hasTable) {
        this.database = database;
        if (hasTable) {
            tables.put("PERSON", new CopyOnWriteArrayList<>());
        }
        database.allow("^ALTER SESSION |^BEGIN IF DBMS_LOCK|^BEGIN DBMS_METADATA|^LOCK TABLE| WHERE 1 = 0")
                .allow(
                        "FROM (all_(mviews|mview_logs|policies|sa_table_policies|objects|indexes|triggers|tab_comments|constraints)|redaction_policies|user_flashback_archive_tables)\\b")
                .allow(
                        "^SELECT table_name(, column_name, data_default| FROM all_tables|, 'is stored|, tablespace_name)")
                .answerRow("^SELECT SYS_CONTEXT\\('USERENV', 'DBID'", "42/PDB/" + name, "ORCL", "PRIMARY")
                .answerRow("^SELECT SYS_CONTEXT\\('USERENV', 'CURRENT_SCHEMA'\\) FROM", name)
                .answerRow("^SELECT 1 FROM dual WHERE USER", 1)
                .answerRow("FROM nls_database_parameters", "WE8MSWIN1252", 178)
                .answer("FROM session_privs", List.of(row("CREATE TABLE"), row("UNLIMITED TABLESPACE")))
                .answerRow("FROM user_users", "USERS", "TEMP")
                .answer("FROM dba_tablespace_usage_metrics", List.of(row("USERS", 1L << 30), row("TEMP", 1L << 30)))
                .answerRow("FROM v\\$database", "7001")
                .answerRow("FROM v\\$parameter", 900)
                .answerRow("^SELECT t.table_name, t.num_rows", "PERSON", 4, 65_536, 131_072);
        catalog();
        mend();
    }

    /** Puts the rules for rows and definitions ahead of any fault that a test has added. */
    void mend() {
        rows();
        definitions();
        database.store().serve();
        database.when("^COMMIT WRITE IMMEDIATE WAIT$", call -> call.connection().commit());
    }

    List<List<Object>> people() {
        return tables.get("PERSON");
    }

    private List<List<Object>> ifPresent(String object, List<Object> row) {
        return tables.containsKey("PERSON") && (object.isEmpty() || inPlace.contains(object))
                ? List.of(row)
                : List.of();
    }

    private static List<Object> column(String table, String name, String type, Integer precision) {
        return row(
                null,
                table,
                name,
                type,
                null,
                30,
                precision,
                precision == null ? null : 0,
                30,
                "C",
                "Y",
                "NO",
                null,
                null);
    }

    private void catalog() {
        database.on(
                        "^SELECT NULL, t.table_name",
                        call -> Stream.concat(
                                        ifPresent("", row(null, "PERSON", null, null)).stream(),
                                        Stream.of(row(null, "Restartability", null, null))
                                                .filter(store ->
                                                        database.store().exists()))
                                .toList())
                .answer(
                        "^SELECT NULL, c.table_name",
                        Stream.concat(
                                        Stream.of(
                                                column("PERSON", "ID", "NUMBER", 9),
                                                column("PERSON", "BOSS", "NUMBER", 9),
                                                column("PERSON", "SURNAME", "VARCHAR2", null)),
                                        Stream.of("MASKWRIGHT_TARGET", "KIND", "ITEM", "DETAIL")
                                                .map(name -> column("Restartability", name, "VARCHAR2", null)))
                                .toList())
                .answerRow("^SELECT NULL, k.table_name", null, "PERSON", "PK", "PRIMARY_KEY", "ID", "\"ID\"", null)
                .on(
                        "k.delete_rule",
                        call -> ifPresent(
                                "",
                                row(
                                        "PERSON",
                                        "FK",
                                        "BOSS",
                                        null,
                                        "PERSON",
                                        "ID",
                                        "SET NULL",
                                        "DEFERRABLE",
                                        "DEFERRED",
                                        "RELY",
                                        inPlace.contains("key") ? "ENABLED" : "DISABLED",
                                        "NOT VALIDATED")))
                .on(
                        "^SELECT table_name, owner, trigger_name",
                        call -> ifPresent("trigger", row("PERSON", "APP", "STAMP")))
                .on(
                        "^SELECT i.table_name, i.index_name, i.status",
                        call -> ifPresent("index", row("PERSON", "BY_NAME", "VALID")))
                .on(
                        "FROM all_tab_identity_cols",
                        call -> ifPresent(
                                "",
                                row(
                                        "PERSON",
                                        "ID",
                                        inPlace.contains("always") ? "ALWAYS" : "BY DEFAULT",
                                        "ISEQ$$_1",
                                        "START WITH: 1, INCREMENT BY: 1, MAX_VALUE: 9999, MIN_VALUE: 1, CYCLE_FLAG: N, CACHE_SIZE: 20, ORDER_FLAG: N")))
                .on(
                        "FROM all_sequences",
                        call -> ifPresent(
                                "", row("ISEQ$$_1", people() == null || people().isEmpty() ? 1 : 21, 1, 1, 9999)))
                .answerRow("^SELECT index_name FROM all_indexes WHERE owner", "BY_NAME")
                .on(
                        "GET_DDL",
                        call -> List.of(
                                row(
                                        call.text(0).equals("INDEX")
                                                ? "\n  " + INDEX + " "
                                                : "\n  CREATE TABLE \"PERSON\" (\"ID\" NUMBER(9,0) DEFAULT \"HR\".\"S\".\"NEXTVAL\")\n  ALTER TABLE \"PERSON\" ADD CONSTRAINT \"PK\" PRIMARY KEY (\"ID\") ENABLE")))
                .answerRow("DBMS_ROWID.ROWID_OBJECT", 1)
                .answerRow("^SELECT DECODE\\(t.iot_type", " UPDATE INDEXES");
    }

    private void rows() {
        database.on(
                        "^SELECT (?:/\\*.*?\\*/ )?((?:SUBSTR\\()?\".*?) FROM " + TABLE
                                + "(?: AS OF SCN 7001)?(?: t)? WHERE (.*)",
                        this::select)
                .answer("NTILE", List.of(row("AAA"), row("AAB")))
                .on(
                        "^SELECT 1 FROM \"PERSON\" FETCH",
                        call -> people().stream().limit(1).map(person -> row(1)).toList())
                .on(
                        "^SELECT COUNT\\(\\*\\) FROM " + TABLE,
                        call -> List.of(row(tables.get(call.match().group(1)).size())))
                .on(
                        "^SELECT count.* child LEFT JOIN",
                        call -> List.of(row(people().stream()
                                .map(person -> person.get(1))
                                .filter(boss -> boss != null
                                        && people().stream().noneMatch(person -> boss.equals(person.get(0))))
                                .count())))
                .on("^SELECT FLOOR\\(MAX", call -> List.of(row(people().size())))
                .when(
                        "^INSERT INTO " + TABLE + " .* VALUES",
                        call -> call.onCommit(() -> tables.get(call.match().group(1))
                                .add(call.event().binds().stream()
                                        .map(FakeDatabase.Bind::value)
                                        .toList())))
                .when("^DELETE FROM \"PERSON\"$", call -> call.onCommit(() -> people().clear()))
                .when(
                        "^INSERT INTO \"PERSON\" .* SELECT .* FROM " + TABLE,
                        call -> call.onCommit(
                                () -> people().addAll(tables.get(call.match().group(1)))));
    }

    /** The first two rows lie before the one bound. */
    private List<List<Object>> select(Call call) {
        List<List<Object>> all = tables.get(call.match().group(2));
        String where = call.match().group(3);
        List<Integer> chosen = Pattern.compile("\"(\\w+)\"")
                .matcher(call.match().group(1))
                .results()
                .map(name -> List.of("ID", "BOSS", "SURNAME").indexOf(name.group(1)))
                .toList();
        return all.subList(where.startsWith("ROWID >=") ? 2 : 0, where.startsWith("ROWID <") ? 2 : all.size()).stream()
                .map(person -> chosen.stream().map(person::get).toList())
                .toList();
    }

    private void definitions() {
        ddl("^ALTER TABLE \"PERSON\" (ADD CONSTRAINT|MOVE)|^BEGIN DBMS_STATS|^ALTER INDEX", call -> {});
        ddl("^TRUNCATE TABLE \"PERSON\"$", call -> people().clear());
        ddl("^CREATE TABLE " + TABLE, call -> tables.put(call.match().group(1), new CopyOnWriteArrayList<>()));
        ddl(
                "^DROP TABLE " + TABLE,
                call -> failUnless(tables.remove(call.match().group(1)) != null, 942));
        ddl("^DROP INDEX", call -> failUnless(inPlace.remove("index"), 1418));
        ddl("^CREATE INDEX", call -> failUnless(inPlace.add("index"), 955));
        ddl("ADD CONSTRAINT \"FK\".* DISABLE$", call -> failUnless(false, 2275));
        toggle("trigger", "^ALTER TRIGGER .* DISABLE", "^ALTER TRIGGER .* ENABLE");
        toggle("key", " DISABLE CONSTRAINT", " ENABLE NOVALIDATE CONSTRAINT");
        toggle("always", "GENERATED BY DEFAULT AS", "GENERATED ALWAYS AS");
    }

    private void toggle(String object, String off, String on) {
        ddl(off, call -> inPlace.remove(object));
        ddl(on, call -> inPlace.add(object));
    }

    private void ddl(String pattern, FakeDatabase.Action action) {
        database.when(pattern, call -> {
            call.connection().commit();
            action.run(call);
        });
    }

    private static void failUnless(boolean fine, int code) throws SQLException {
        if (!fine) {
            throw new SQLException("ORA-" + code, "42000", code);
        }
    }
}
