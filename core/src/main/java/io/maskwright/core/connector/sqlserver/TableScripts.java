package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Structure;
import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ColumnType;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the statements that create one of the source's tables, with its keys, indexes, checks and defaults. */
final class TableScripts {
    private static final String COLUMNS = Tsql.SELECT_NAME + ", c.name, " + SqlServerCatalog.TYPE + """
            , SCHEMA_NAME(y.schema_id), y.name, c.is_nullable, c.is_sparse, c.is_rowguidcol, k.definition, k.is_persisted,
            CAST(n.seed_value AS decimal(38, 0)), CAST(n.increment_value AS decimal(38, 0)), n.is_not_for_replication, d.name, d.definition, m.masking_function
            FROM sys.tables o JOIN sys.columns c ON c.object_id = o.object_id
            LEFT JOIN sys.types y ON y.user_type_id = c.user_type_id AND y.is_user_defined = 1 AND y.is_assembly_type = 0
            LEFT JOIN sys.computed_columns k ON k.object_id = c.object_id AND k.column_id = c.column_id
            LEFT JOIN sys.identity_columns n ON n.object_id = c.object_id AND n.column_id = c.column_id
            LEFT JOIN sys.default_constraints d ON d.object_id = c.default_object_id
            LEFT JOIN sys.masked_columns m ON m.object_id = c.object_id AND m.column_id = c.column_id AND m.is_masked = 1
            ORDER BY c.object_id, c.column_id""";

    private final Structure.Request request;
    private final Map<TableName, List<String>> columns;
    private final Map<TableName, List<Index>> indexes;
    private final Map<TableName, List<Check>> checks;

    TableScripts(Session source, Structure.Request request) {
        this.request = request;
        this.columns = source.grouped(COLUMNS, CatalogDraft::name, row -> column(row, request));
        this.indexes = Index.read(source);
        this.checks = Check.read(source);
    }

    List<String> create(TableName table) {
        TableName target = request.renamed(table);
        List<String> statements = new ArrayList<>(List.of("CREATE TABLE " + Sql.name(target) + " ("
                + String.join(", ", columns.getOrDefault(table, List.of())) + ")"));
        statements.addAll(indexesOf(table));
        checks.getOrDefault(table, List.of())
                .forEach(check -> statements.addAll(Check.add(
                        target,
                        request.renamed(table, check.name()),
                        check.definition(),
                        check.trusted(),
                        check.disabled())));
        return statements;
    }

    /** Of a table or a view. A disabled constraint is left enabled, since foreign keys may need it. */
    List<String> indexesOf(TableName owner) {
        TableName target = request.renamed(owner);
        List<Index> own = indexes.getOrDefault(owner, List.of());
        return Stream.concat(
                        own.stream().map(index -> index.create(target, name -> request.renamed(owner, name))),
                        own.stream()
                                .filter(index -> index.disabled()
                                        && index.canBeDisabled()
                                        && index.constraint().isEmpty())
                                .map(index -> index.disable(target)))
                .toList();
    }

    private static String column(ResultSet row, Structure.Request request) throws SQLException {
        String name = Sql.name(row.getString(3));
        boolean nullable = row.getBoolean(12);
        String computed = row.getString(15);
        if (computed != null) {
            return name + " AS " + computed + (row.getBoolean(16) ? " PERSISTED" + (nullable ? "" : " NOT NULL") : "");
        }
        String seed = row.getString(17);
        String defaultName = row.getString(20);
        String mask = row.getString(22);
        return name + " " + type(row, request.target().charset()) + (row.getBoolean(13) ? " SPARSE" : "")
                + (mask == null ? "" : " MASKED WITH (FUNCTION = " + Sql.text(mask) + ")")
                + (defaultName == null
                        ? ""
                        : " CONSTRAINT " + Sql.name(request.renamed(CatalogDraft.name(row), defaultName)) + " DEFAULT "
                                + row.getString(21))
                + (seed == null
                        ? ""
                        : " IDENTITY(" + seed + ", " + row.getString(18) + ")"
                                + (row.getBoolean(19) ? " NOT FOR REPLICATION" : ""))
                + (nullable ? " NULL" : " NOT NULL") + (row.getBoolean(14) ? " ROWGUIDCOL" : "");
    }

    /** An alias type takes the database's collation, so it gives way where that has another code page. */
    private static String type(ResultSet row, String targetCharset) throws SQLException {
        ColumnType type = SqlServerCatalog.type(row, 4);
        String aliasSchema = row.getString(10);
        boolean fits = type.charset() == null
                || SqlServerTypes.UNICODE.equals(type.charset())
                || targetCharset.equals(type.charset());
        return aliasSchema != null && fits ? Sql.name(new TableName(aliasSchema, row.getString(11))) : type.declared();
    }
}
