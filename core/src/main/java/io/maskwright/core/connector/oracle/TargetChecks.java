package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Whether these tables can be emptied, loaded and put back as they were. */
record TargetChecks(Session session, List<TableName> tables) {
    /** Tables that cannot be emptied and loaded one by one, each with the reason. */
    static final String UNLOADABLE = """
            SELECT table_name, 'is stored in a cluster' FROM all_tables WHERE owner = :schema AND cluster_name IS NOT NULL
            UNION ALL SELECT table_name, 'is read-only' FROM all_tables WHERE owner = :schema AND read_only = 'YES'
            UNION ALL SELECT table_name, 'is partitioned by reference or by the system' FROM all_part_tables
            WHERE owner = :schema AND partitioning_type IN ('REFERENCE', 'SYSTEM')
            UNION ALL SELECT table_name, 'has the constraint ' || constraint_name || ' in the state DISABLE VALIDATE' FROM all_constraints
            WHERE owner = :schema AND status = 'DISABLED' AND validated = 'VALIDATED'""";

    private static final String ENTANGLED = """
            SELECT p.table_name, 'is referenced by ' || k.owner || '.' || k.table_name || ', in another schema or by reference partitioning'
            FROM all_constraints k JOIN all_constraints p ON p.owner = k.r_owner AND p.constraint_name = k.r_constraint_name
            WHERE p.owner = :schema AND k.status = 'ENABLED' AND (k.owner <> p.owner
              OR k.constraint_name IN (SELECT ref_ptn_constraint_name FROM all_part_tables WHERE owner = k.owner))
            UNION ALL SELECT table_name, 'keeps its past rows in a flashback archive' FROM user_flashback_archive_tables WHERE owner_name = :schema""";

    private static final String PRIVILEGES = "Privileges";
    private static final List<String> AS_GUEST = List.of(
            "CREATE ANY TABLE",
            "ALTER ANY TABLE",
            "DROP ANY TABLE",
            "SELECT ANY TABLE",
            "INSERT ANY TABLE",
            "DELETE ANY TABLE",
            "LOCK ANY TABLE",
            "CREATE ANY INDEX",
            "ALTER ANY INDEX",
            "DROP ANY INDEX",
            "ALTER ANY TRIGGER",
            "SELECT ANY SEQUENCE",
            "ALTER ANY SEQUENCE",
            "ALTER ANY MATERIALIZED VIEW",
            "ANALYZE ANY");

    List<Finding> run(Set<String> schemas, long bytesNeeded) {
        Set<String> privileges = DataDictionary.privileges(session);
        boolean owner = DataDictionary.ownsSchema(session);
        List<Finding> findings = new ArrayList<>(new RowPolicies(session, "target", tables).hidingRows(privileges));
        List<String> missing = new ArrayList<>(owner ? List.of("CREATE TABLE") : AS_GUEST);
        missing.removeIf(privilege -> privileges.contains(privilege)
                || privileges.contains(privilege.replace("CREATE TABLE", "CREATE ANY TABLE")));
        if (!owner
                && session.texts("SELECT 1 FROM session_roles WHERE role = 'SELECT_CATALOG_ROLE'")
                        .isEmpty()) {
            missing.add("SELECT_CATALOG_ROLE");
        }
        if (!missing.isEmpty()) {
            findings.add(Finding.failure(
                    PRIVILEGES,
                    "The target's user lacks " + String.join(", ", missing) + ". Grant that"
                            + (owner ? "." : ", or log in as the schema's owner.")));
        }
        schemas.stream()
                .filter(schema -> !schema.isEmpty())
                .forEach(schema -> findings.add(Finding.failure(
                        "Tables and columns",
                        "The job names the schema " + schema
                                + " in the target, but only the connection's schema is written. Leave out schema_name, or add ?"
                                + OracleUrl.SCHEMA + "=" + schema + " to the URL.")));
        session.each(DataDictionary.sql(UNLOADABLE + "\nUNION ALL " + ENTANGLED), row -> {
            if (tables.contains(DataDictionary.table(row.getString(1)))) {
                findings.add(Finding.failure(
                        "Tables and columns",
                        "The target table " + row.getString(1) + " " + row.getString(2)
                                + ", so Maskwright cannot replace its rows. Change that, or skip the table."));
            }
        });
        MaterializedView.reading(session, tables).stream()
                .filter(view -> !view.refreshable())
                .forEach(
                        view -> findings.add(
                                Finding.failure(
                                        "Tables outside the job",
                                        "The target's materialized view " + view.name()
                                                + " reads the job's tables but is never refreshed, or is refreshed ON STATEMENT. Set it to REFRESH ON DEMAND, or drop it.")));
        findings.addAll(new SpaceCheck(session, tables, bytesNeeded).run(owner, privileges));
        return findings;
    }
}
