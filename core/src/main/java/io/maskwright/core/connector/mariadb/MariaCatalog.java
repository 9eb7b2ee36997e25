package io.maskwright.core.connector.mariadb;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Column;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.ValueKind;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the structure of the connection's database. */
final class MariaCatalog {
    /** The type of the two columns that say when each version of a row was current. */
    private static final String PERIOD = "system time";

    private static final String TABLES = """
            SELECT '', table_name, CASE WHEN table_type = 'VIEW' THEN 'a view; name the tables that it reads'
                WHEN table_type = 'SEQUENCE' THEN 'a sequence, whose position is carried by itself'
                WHEN engine IN ('FEDERATED', 'CONNECT', 'SPIDER', 'MRG_MyISAM', 'MRG_MYISAM') THEN 'a window on other tables, which Maskwright never reads or writes' END,
              CASE WHEN engine = 'BLACKHOLE' THEN 'its engine keeps no rows' END
            FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type <> 'TEMPORARY'""";

    private static final String COLUMNS = """
            SELECT '', table_name, column_name, data_type, column_type, character_set_name, character_maximum_length, is_nullable = 'YES',
              column_default IS NOT NULL OR extra LIKE '%auto_increment%', generation_expression, column_comment, ordinal_position
            FROM information_schema.columns WHERE table_schema = DATABASE()
            UNION ALL SELECT '', table_name, name, 'timestamp', 'timestamp(6)', NULL, NULL, 0, 1, UPPER(REPLACE(name, '_', ' ')), '', 9999
            FROM information_schema.tables t, (SELECT 'row_start' AS name UNION SELECT 'row_end') hidden
            WHERE table_schema = DATABASE() AND table_type = 'SYSTEM VERSIONED' AND table_name NOT IN (SELECT table_name
              FROM information_schema.columns WHERE table_schema = DATABASE() AND generation_expression = 'ROW START')
            ORDER BY 12, 3 DESC""";

    private static final String UNIQUE_KEYS = """
            SELECT '', table_name, index_name, IF(index_name = 'PRIMARY', 'PRIMARY_KEY', 'UNIQUE'), column_name,
              CONCAT(IF(sub_part IS NULL, '', 'LEFT('), '"', REPLACE(column_name, '"', '""'), '"', IF(sub_part IS NULL, '', CONCAT(', ', sub_part, ')'))), NULL
            FROM information_schema.statistics WHERE table_schema = DATABASE() AND NOT non_unique AND column_name IS NOT NULL ORDER BY seq_in_index""";

    private static final String MARIADB_CHECKS = """
            SELECT '', table_name, constraint_name, check_clause FROM information_schema.check_constraints WHERE constraint_schema = DATABASE()""";

    /** MySQL shows the condition with its quotes escaped. */
    private static final String MYSQL_CHECKS = """
            SELECT '', table_name, constraint_name, REPLACE(REPLACE(check_clause, '\\\\''', ''''), '\\\\\\\\', '\\\\')
            FROM information_schema.check_constraints JOIN information_schema.table_constraints USING (constraint_schema, constraint_name)
            WHERE constraint_schema = DATABASE() AND constraint_type = 'CHECK' AND enforced = 'YES'""";

    private static final String FOREIGN_KEYS = """
            SELECT '', table_name, constraint_name, column_name, IF(referenced_table_schema = DATABASE(), '', referenced_table_schema),
              referenced_table_name, referenced_column_name
            FROM information_schema.key_column_usage WHERE table_schema = DATABASE() AND referenced_table_name IS NOT NULL ORDER BY ordinal_position""";

    /** A character set that is not listed is taken to hold only ASCII. */
    private static final Map<String, String> CHARSETS = Map.of(
            "utf8mb4",
            "UTF-8",
            "utf8mb3",
            "UTF-8",
            "utf8",
            "UTF-8",
            "utf16",
            "UTF-16",
            "utf32",
            "UTF-16",
            "ucs2",
            "UTF-16",
            "latin1",
            "windows-1252",
            "latin2",
            "ISO-8859-2",
            "cp1250",
            "windows-1250",
            "cp1251",
            "windows-1251");

    private static final Pattern RAW = Pattern.compile("geom.*|(multi)?(point|linestring|polygon)|bit|vector");

    private MariaCatalog() {}

    static Catalog read(Session session) {
        return new CatalogDraft(session)
                .tables(TABLES)
                .columns(COLUMNS, MariaCatalog::column)
                .uniqueKeys(UNIQUE_KEYS)
                .checks(isMariaDb(session) ? MARIADB_CHECKS : MYSQL_CHECKS)
                .foreignKeys(FOREIGN_KEYS)
                .build("", "UTF-8")
                .ofDatabase(session.texts("SELECT DATABASE()").get(0));
    }

    static boolean isMariaDb(Session session) {
        return session.call(
                "",
                connection ->
                        connection.getMetaData().getDatabaseProductVersion().contains("MariaDB"));
    }

    static boolean versioned(Table table) {
        return table.columns().stream().anyMatch(column -> column.type().base().equals(PERIOD));
    }

    /** The table with all its rows, past versions included. */
    static String allRows(Table table) {
        return Sql.name(table.name()) + (versioned(table) ? " FOR SYSTEM_TIME ALL" : "");
    }

    /** The engines that commit rows together with their record. */
    static Set<TableName> withoutTransactions(Session session) {
        return Set.copyOf(session.query("""
                SELECT '', table_name FROM information_schema.tables JOIN information_schema.engines USING (engine)
                WHERE table_schema = DATABASE() AND transactions <> 'YES'""", CatalogDraft::name));
    }

    private static Column column(ResultSet row) throws SQLException {
        String type = row.getString(4);
        String spelled = row.getString(5);
        String charset = row.getString(6);
        String generated = requireNonNullElse(row.getString(10), "");
        String comment = row.getString(11);
        if (generated.matches("ROW (START|END)")) {
            // Versions that are numbered by transaction mean nothing on another server.
            return new Column(
                    row.getString(3),
                    new ColumnType(
                            spelled,
                            PERIOD,
                            ValueKind.OTHER,
                            ColumnType.UNLIMITED,
                            type.equals("timestamp") ? ColumnType.Trait.PLAIN : ColumnType.Trait.EXTERNAL),
                    false,
                    true,
                    Column.Role.ROW_ID,
                    null,
                    List.of(),
                    null);
        }
        ValueKind kind = spelled.contains("zerofill") ? ValueKind.DECIMAL : kind(type);
        long length = row.getLong(7);
        boolean bounded =
                (kind == ValueKind.TEXT || kind == ValueKind.BINARY) && length > 0 && length < ColumnType.UNLIMITED;
        ColumnType columnType = new ColumnType(
                spelled + (charset == null ? "" : " CHARACTER SET " + charset),
                kind == ValueKind.INTEGER ? spelled.replaceFirst("\\(\\d+\\)", "") : spelled,
                kind,
                bounded ? (int) length : ColumnType.UNLIMITED,
                type.equals("enum") || type.equals("set")
                        ? ColumnType.Trait.ENUM
                        : RAW.matcher(type).matches() ? ColumnType.Trait.RAW : ColumnType.Trait.PLAIN,
                charset == null ? null : CHARSETS.getOrDefault(charset, "US-ASCII"),
                type.equals("enum") ? EnumLabels.in(spelled) : List.of());
        return new Column(
                row.getString(3),
                columnType,
                row.getBoolean(8),
                row.getBoolean(9),
                generated.isEmpty() ? Column.Role.DATA : Column.Role.GENERATED,
                generated.isEmpty() ? null : generated,
                List.of(),
                comment.isEmpty() ? null : comment);
    }

    private static ValueKind kind(String type) {
        return switch (type) {
            case "char", "varchar", "tinytext", "text", "mediumtext", "longtext" -> ValueKind.TEXT;
            case "tinyint", "smallint", "mediumint", "int", "bigint" -> ValueKind.INTEGER;
            case "decimal", "float", "double" -> ValueKind.DECIMAL;
            case "date" -> ValueKind.DATE;
            case "datetime", "timestamp" -> ValueKind.TIMESTAMP;
            case "uuid" -> ValueKind.UUID;
            case "inet4", "inet6" -> ValueKind.IP_ADDRESS;
            case "json" -> ValueKind.DOCUMENT;
            case "binary", "varbinary", "tinyblob", "blob", "mediumblob", "longblob" -> ValueKind.BINARY;
            default -> ValueKind.OTHER;
        };
    }
}
