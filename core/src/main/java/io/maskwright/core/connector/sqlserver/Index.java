package io.maskwright.core.connector.sqlserver;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An index of a table or a view.
 *
 * @param type as in sys.indexes: 1 and 2 are clustered and nonclustered, 5 and 6 the same as columnstores
 * @param constraint PRIMARY KEY, UNIQUE or nothing
 * @param compression that of each partition
 */
record Index(
        TableName owner,
        String name,
        int type,
        String constraint,
        boolean unique,
        boolean disabled,
        boolean canBeDisabled,
        @Nullable String filter,
        List<String> options,
        List<Part> parts,
        List<String> compression) {
    /** A clustered index holds the rows, and versioning, change tracking and full-text search need their keys. */
    static final String CAN_BE_DISABLED = "i.type IN (2, 6) AND i.is_primary_key = 0 AND NOT EXISTS"
            + " (SELECT 1 FROM sys.fulltext_indexes f WHERE f.object_id = i.object_id AND f.unique_index_id = i.index_id)";

    private static final String FROM = " FROM sys.objects o JOIN sys.indexes i ON i.object_id = o.object_id ";
    private static final String WHERE =
            " WHERE o.type IN ('U', 'V') AND o.is_ms_shipped = 0 AND i.type IN (1, 2, 5, 6) AND i.is_hypothetical = 0 ORDER BY i.object_id, i.index_id";
    private static final String PARTS = Tsql.SELECT_NAME
            + ", i.name, COL_NAME(k.object_id, k.column_id), k.is_descending_key, k.is_included_column" + FROM
            + "JOIN sys.index_columns k ON k.object_id = i.object_id AND k.index_id = i.index_id AND (k.key_ordinal > 0 OR k.is_included_column = 1)"
            + WHERE + ", k.key_ordinal, k.index_column_id";
    private static final String COMPRESSION = Tsql.SELECT_NAME + ", i.name, p.data_compression_desc" + FROM
            + "JOIN sys.partitions p ON p.object_id = i.object_id AND p.index_id = i.index_id" + WHERE
            + ", p.partition_number";
    private static final String INDEXES = Tsql.SELECT_NAME
            + ", i.name, i.type, CASE WHEN i.is_primary_key = 1 THEN 'PRIMARY KEY' WHEN i.is_unique_constraint = 1 THEN 'UNIQUE' ELSE '' END,"
            + " i.is_unique, i.is_disabled, CASE WHEN " + CAN_BE_DISABLED + " THEN 1 ELSE 0 END, i.filter_definition,"
            + " i.fill_factor, i.is_padded, i.ignore_dup_key, i.allow_row_locks, i.allow_page_locks" + FROM + WHERE;

    record Part(String column, boolean descending, boolean included) {}

    private record Key(TableName owner, String name) {}

    /** By owner, with the clustered index first. */
    static Map<TableName, List<Index>> read(Session session) {
        Map<Key, List<Part>> parts = session.grouped(
                PARTS, Index::key, row -> new Part(row.getString(4), row.getBoolean(5), row.getBoolean(6)));
        Map<Key, List<String>> compression = session.grouped(COMPRESSION, Index::key, row -> row.getString(4));
        return session.grouped(INDEXES, CatalogDraft::name, row -> {
            Key key = key(row);
            return new Index(
                    key.owner(),
                    key.name(),
                    row.getInt(4),
                    row.getString(5),
                    row.getBoolean(6),
                    row.getBoolean(7),
                    row.getBoolean(8),
                    row.getString(9),
                    options(row),
                    parts.getOrDefault(key, List.of()),
                    compression.getOrDefault(key, List.of()));
        });
    }

    String disable(TableName on) {
        return "ALTER INDEX " + Sql.name(name) + " ON " + Sql.name(on) + " DISABLE";
    }

    /** A disabled index forgets its compression, and keeps its other options. */
    String rebuild() {
        String rebuild = "ALTER INDEX " + Sql.name(name) + " ON " + Sql.name(owner) + " REBUILD";
        return compression.stream().distinct().count() > 1
                ? rebuild + " PARTITION = ALL"
                        + with(IntStream.range(0, compression.size())
                                .mapToObj(at -> "DATA_COMPRESSION = " + compression.get(at) + " ON PARTITIONS ("
                                        + (at + 1) + ")"))
                : rebuild + with(firstCompression());
    }

    /** Unpartitioned, in the default filegroup. */
    String create(TableName on, UnaryOperator<String> constraintName) {
        String clustering = type == 1 || type == 5 ? "CLUSTERED" : "NONCLUSTERED";
        boolean columnstore = type >= 5;
        String columns = type == 5 ? "" : columns(part -> columnstore || !part.included());
        String with = with(Stream.concat(columnstore ? Stream.empty() : options.stream(), firstCompression()));
        if (!constraint.isEmpty()) {
            return Tsql.alter(on) + "ADD CONSTRAINT " + Sql.name(constraintName.apply(name)) + " " + constraint + " "
                    + clustering + columns + with;
        }
        return "CREATE " + (unique ? "UNIQUE " : "") + clustering + (columnstore ? " COLUMNSTORE" : "") + " INDEX "
                + Sql.name(name) + " ON " + Sql.name(on) + columns
                + (!columnstore && parts.stream().anyMatch(Part::included) ? " INCLUDE" + columns(Part::included) : "")
                + (filter == null ? "" : " WHERE " + filter) + with;
    }

    private String columns(Predicate<Part> chosen) {
        return parts.stream()
                .filter(chosen)
                .map(part -> Sql.name(part.column()) + (part.descending() ? " DESC" : ""))
                .collect(joining(", ", " (", ")"));
    }

    private Stream<String> firstCompression() {
        return compression.stream()
                .limit(1)
                .filter(kind -> !kind.equals("NONE"))
                .map(kind -> "DATA_COMPRESSION = " + kind);
    }

    private static String with(Stream<String> options) {
        String list = options.collect(joining(", "));
        return list.isEmpty() ? "" : " WITH (" + list + ")";
    }

    private static List<String> options(ResultSet row) throws SQLException {
        int fill = row.getInt(10);
        return Stream.of(
                        fill == 0 ? "" : "FILLFACTOR = " + fill,
                        row.getBoolean(11) ? "PAD_INDEX = ON" : "",
                        row.getBoolean(12) ? "IGNORE_DUP_KEY = ON" : "",
                        row.getBoolean(13) ? "" : "ALLOW_ROW_LOCKS = OFF",
                        row.getBoolean(14) ? "" : "ALLOW_PAGE_LOCKS = OFF")
                .filter(option -> !option.isEmpty())
                .toList();
    }

    private static Key key(ResultSet row) throws SQLException {
        return new Key(CatalogDraft.name(row), row.getString(3));
    }
}
