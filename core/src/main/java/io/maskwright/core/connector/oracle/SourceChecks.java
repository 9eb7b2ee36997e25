package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.Sizes;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.schema.TableSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Whether these tables can be read in full, and as of one moment. */
record SourceChecks(Session session, List<TableName> tables) {
    private static final String PRIVILEGES = "Privileges";
    private static final String UNDO = "Undo retention";

    /** A cautious guess at the speed of a run. */
    private static final long BYTES_PER_SECOND = 5 << 20;

    List<Finding> run() {
        Set<String> privileges = DataDictionary.privileges(session);
        RowPolicies policies = new RowPolicies(session, "source", tables);
        List<Finding> findings = new ArrayList<>(policies.hidingRows(privileges));
        findings.addAll(policies.redacting(privileges));
        if (OracleSnapshot.asOfNow(session).isEmpty()) {
            findings.add(Finding.failure(PRIVILEGES, OracleSnapshot.NO_NUMBER));
        }
        if (!DataDictionary.ownsSchema(session)) {
            findings.addAll(asGuest(privileges));
        }
        session
                .texts(DataDictionary.sql(
                        "SELECT table_name FROM user_flashback_archive_tables WHERE owner_name = :schema"))
                .stream()
                .filter(table -> tables.contains(DataDictionary.table(table)))
                .forEach(table -> findings.add(Finding.warning(
                        "Tables and columns",
                        "The past rows of " + table + " stay in the source's flashback archive, and are not copied.")));
        findings.add(undo());
        return findings;
    }

    private List<Finding> asGuest(Set<String> privileges) {
        List<Finding> findings = new ArrayList<>();
        if (!privileges.contains("FLASHBACK ANY TABLE")) {
            Set<String> granted = Set.copyOf(session.texts(DataDictionary.sql(
                    "SELECT table_name FROM all_tab_privs WHERE table_schema = :schema AND privilege = 'FLASHBACK'")));
            tables.stream()
                    .filter(table -> !granted.contains(table.name()))
                    .forEach(table -> findings.add(Finding.failure(
                            PRIVILEGES,
                            "The source table " + table
                                    + " cannot be read as of one moment. Grant this user FLASHBACK on it.")));
        }
        if (!privileges.contains("SELECT ANY TABLE") || !privileges.contains("SELECT ANY SEQUENCE")) {
            findings.add(
                    Finding.warning(
                            PRIVILEGES,
                            "The source's user does not own the schema, so tables and sequences that were not granted to it are neither seen nor copied."));
        }
        return findings;
    }

    private Finding undo() {
        Map<TableName, TableSize> sizes = DataDictionary.sizes(session);
        long bytes = tables.stream()
                .mapToLong(table -> sizes.getOrDefault(table, TableSize.EMPTY).bytes())
                .sum();
        String risk = " If the source is written to and reading takes longer, the run fails with ORA-01555.";
        return DatabaseFailure.ifAllowed(
                        () -> session.number("SELECT TO_NUMBER(value) FROM v$parameter WHERE name = 'undo_retention'"))
                .map(seconds -> {
                    String kept = "The source keeps undo for " + seconds + " seconds, and has " + Sizes.text(bytes)
                            + " to read.";
                    return bytes / BYTES_PER_SECOND <= seconds
                            ? Finding.passed(UNDO, kept)
                            : Finding.warning(UNDO, kept + risk + " Raise undo_retention.");
                })
                .orElse(Finding.warning(
                        UNDO, "The source's user may not see how long undo is kept (V_$PARAMETER)." + risk));
    }
}
