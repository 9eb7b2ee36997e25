package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Finds the policies under which a query would see fewer rows, or other values, than a table holds. */
record RowPolicies(Session session, String role, Collection<TableName> tables) {
    private static final String CHECK = "Privileges";

    /** These filter even a table's owner. */
    List<Finding> hidingRows(Set<String> privileges) {
        if (privileges.contains("EXEMPT ACCESS POLICY")) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>(covered(
                "SELECT object_name, policy_name FROM all_policies WHERE object_owner = :schema AND enable = 'YES'",
                "may hide rows",
                "EXEMPT ACCESS POLICY"));
        // This view exists only where Label Security is installed.
        DatabaseFailure.ifAllowed(() -> covered(
                        "SELECT table_name, policy_name FROM all_sa_table_policies WHERE schema_name = :schema AND status = 'ENABLED'",
                        "may hide rows",
                        "EXEMPT ACCESS POLICY"))
                .ifPresent(findings::addAll);
        return findings;
    }

    List<Finding> redacting(Set<String> privileges) {
        if (privileges.contains("EXEMPT REDACTION POLICY")) {
            return List.of();
        }
        return DatabaseFailure.ifAllowed(() -> covered(
                        "SELECT object_name, policy_name FROM redaction_policies WHERE object_owner = :schema AND enable = 'YES'",
                        "redacts values",
                        "EXEMPT REDACTION POLICY"))
                .orElse(List.of(Finding.failure(
                        CHECK,
                        "The " + role + "'s user cannot see whether values are redacted on their way out."
                                + " Grant it SELECT on REDACTION_POLICIES, or EXEMPT REDACTION POLICY.")));
    }

    private List<Finding> covered(String sql, String effect, String exemption) {
        List<Finding> findings = new ArrayList<>();
        session.each(DataDictionary.sql(sql), row -> {
            if (tables.contains(DataDictionary.table(row.getString(1)))) {
                findings.add(Finding.failure(
                        CHECK,
                        "The policy " + row.getString(2) + " " + effect + " of the " + role + " table "
                                + row.getString(1) + ". Grant this user " + exemption + ", or skip the table."));
            }
        });
        return findings;
    }
}
