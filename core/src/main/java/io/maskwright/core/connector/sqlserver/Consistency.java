package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Finding;
import java.util.Optional;

/** What makes all tables of a source come from one moment. */
enum Consistency {
    /** The source is a database snapshot, or the job says that nobody writes to it. Every connection sees the same. */
    STILL,
    /** One transaction under snapshot isolation, which connections cannot share. */
    ROW_VERSIONS;

    static final Finding NONE = Finding.failure(
            "Snapshot",
            "The source offers no consistent view of its tables. Name a database snapshot as the source,"
                    + " or set ALLOW_SNAPSHOT_ISOLATION ON in it. If nobody writes to it during the run, set source_configs.source_is_idle to true.");

    static Optional<Consistency> of(Session session, Access access) {
        Access.Settings settings = access.settings();
        boolean idle = settings != null && settings.sourceIsIdle();
        return session.query(
                        "SELECT source_database_id, snapshot_isolation_state FROM sys.databases WHERE name = DB_NAME()",
                        row -> {
                            if (row.getString(1) != null) {
                                return Optional.of(STILL);
                            }
                            return row.getInt(2) == 1
                                    ? Optional.of(ROW_VERSIONS)
                                    : Optional.of(STILL).filter(unused -> idle);
                        })
                .get(0);
    }
}
