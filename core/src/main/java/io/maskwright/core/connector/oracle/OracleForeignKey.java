package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.connector.jdbc.Sql;
import io.maskwright.core.schema.ForeignKey;
import io.maskwright.core.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A foreign key with its state.
 *
 * @param options its delete rule, deferral and RELY, as they follow REFERENCES
 */
record OracleForeignKey(ForeignKey key, String options, boolean enabled, boolean validated) {
    private static final String KEYS = """
            SELECT k.table_name, k.constraint_name, c.column_name, NULLIF(p.owner, k.owner), p.table_name, p.column_name,
              k.delete_rule, k.deferrable, k.deferred, k.rely, k.status, k.validated
            FROM all_constraints k JOIN all_cons_columns c ON c.owner = k.owner AND c.constraint_name = k.constraint_name
            JOIN all_cons_columns p ON p.owner = k.r_owner AND p.constraint_name = k.r_constraint_name AND p.position = c.position
            WHERE k.owner = :schema AND k.constraint_type = 'R' ORDER BY k.constraint_name, c.position""";

    static List<OracleForeignKey> read(Session session) {
        Map<String, OracleForeignKey> keys = new LinkedHashMap<>();
        session.each(
                DataDictionary.sql(KEYS),
                row -> keys.merge(row.getString(2), firstColumn(row), OracleForeignKey::followedBy));
        return List.copyOf(keys.values());
    }

    private static OracleForeignKey firstColumn(ResultSet row) throws SQLException {
        ForeignKey key = new ForeignKey(
                row.getString(2),
                DataDictionary.table(row.getString(1)),
                List.of(row.getString(3)),
                new TableName(requireNonNullElse(row.getString(4), ""), row.getString(5)),
                List.of(row.getString(6)));
        String options = (row.getString(7).equals("NO ACTION") ? "" : " ON DELETE " + row.getString(7))
                + (row.getString(8).equals("DEFERRABLE") ? " DEFERRABLE INITIALLY " + row.getString(9) : "")
                + (row.getString(10) == null ? "" : " RELY");
        return new OracleForeignKey(
                key,
                options,
                row.getString(11).equals("ENABLED"),
                row.getString(12).equals("VALIDATED"));
    }

    private OracleForeignKey followedBy(OracleForeignKey next) {
        return as(key.followedBy(next.key));
    }

    OracleForeignKey as(ForeignKey other) {
        return new OracleForeignKey(other, options, enabled, validated);
    }

    String state() {
        return enabled ? (validated ? "ENABLE VALIDATE" : "ENABLE NOVALIDATE") : "DISABLE";
    }

    String addition(String state) {
        return "ALTER TABLE " + Sql.name(key.table()) + " ADD CONSTRAINT " + Sql.name(key.name()) + " "
                + Sql.foreignKey(key) + options + " " + state;
    }
}
