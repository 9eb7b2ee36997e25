package io.maskwright.core.connector.sqlserver;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.jdbc.CatalogDraft;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A view, function, procedure or trigger.
 *
 * @param parent a trigger's table or view
 * @param definition null if it is encrypted
 */
record SqlModule(
        TableName name,
        @Nullable TableName parent,
        @Nullable String definition,
        boolean ansiNulls,
        boolean quotedIdentifiers,
        boolean disabled) {
    private static final String QUERY = Tsql.SELECT_NAME + """
            , OBJECT_NAME(NULLIF(o.parent_object_id, 0)), m.definition, m.uses_ansi_nulls, m.uses_quoted_identifier, g.is_disabled
            FROM sys.sql_modules m JOIN sys.objects o ON o.object_id = m.object_id LEFT JOIN sys.triggers g ON g.object_id = o.object_id
            WHERE o.is_ms_shipped = 0 AND o.type IN ('V', 'FN', 'IF', 'TF', 'P', 'TR') ORDER BY o.create_date, o.object_id""";

    static List<SqlModule> read(Session session) {
        return session.query(QUERY, row -> {
            TableName name = CatalogDraft.name(row);
            String parent = row.getString(3);
            return new SqlModule(
                    name,
                    parent == null ? null : new TableName(name.schema(), parent),
                    row.getString(4),
                    row.getBoolean(5),
                    row.getBoolean(6),
                    row.getBoolean(7));
        });
    }

    /**
     * One batch, to be a step by itself. A source may hold modules that no longer compile, or whose text has an older
     * name: such a one is rolled back and named.
     */
    String create(List<String> indexes) {
        List<String> statements = new ArrayList<>(
                List.of(Tsql.exec("SET ANSI_NULLS " + (ansiNulls ? "ON" : "OFF") + "; SET QUOTED_IDENTIFIER "
                        + (quotedIdentifiers ? "ON" : "OFF") + "; " + Tsql.exec(requireNonNull(definition)))));
        statements.add("IF " + Tsql.objectId(name) + " IS NULL THROW 50000, 'renamed', 1");
        indexes.forEach(index -> statements.add(Tsql.exec(index)));
        if (disabled && parent != null) {
            statements.add(Tsql.exec(SqlServerObstacles.switchTrigger("DISABLE", parent, name.name())));
        }
        return "BEGIN TRY " + String.join("; ", statements)
                + "; END TRY BEGIN CATCH IF ERROR_NUMBER() IN (1205, 1222) THROW; IF @@TRANCOUNT > 0 ROLLBACK; PRINT CONCAT("
                + Tsql.text(SqlServerTransaction.NOTE + "The target does not get " + name
                        + ", which could not be created (error ")
                + ", ERROR_NUMBER(), ').'); END CATCH";
    }
}
