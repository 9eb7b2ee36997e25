package io.maskwright.core.connector.mariadb;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.Sample;
import io.maskwright.core.connector.jdbc.ServerDatabase;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Constraint;
import io.maskwright.core.schema.Table;
import java.util.List;
import java.util.Optional;

/** What a MariaDB source and target share. */
abstract class MariaDatabase extends ServerDatabase<MariaDialect> {
    MariaDatabase(Access access, boolean source, int connections) {
        super(access, new MariaDialect(access, source), connections);
    }

    /** A replica's lineage is that of the server which it follows. */
    @Override
    public Identity identity() {
        return pool.with(session -> {
            Optional<String> primary = primaryId(session);
            return session.query(
                            "SELECT @@server_id, DATABASE(), CONCAT_WS('/', @@hostname, @@port, @@datadir)",
                            row -> new Identity(
                                    primary.orElse(row.getString(1)) + "/" + row.getString(2),
                                    row.getString(3),
                                    primary.isPresent()))
                    .get(0);
        });
    }

    @Override
    public Catalog catalog() {
        return pool.with(MariaCatalog::read);
    }

    /** The versions of one row share its keys. */
    @Override
    public List<String> brokenBy(Table table, List<Constraint> constraints, Sample masked) {
        return super.brokenBy(
                table,
                constraints.stream()
                        .filter(constraint -> !(constraint.unique() && MariaCatalog.versioned(table)))
                        .toList(),
                masked);
    }

    private static Optional<String> primaryId(Session session) {
        boolean mariaDb = MariaCatalog.isMariaDb(session);
        try {
            return session
                    .query(
                            mariaDb ? "SHOW ALL SLAVES STATUS" : "SHOW REPLICA STATUS",
                            row -> row.getString(mariaDb ? "Master_Server_Id" : "Source_Server_Id"))
                    .stream()
                    .findFirst();
        } catch (DatabaseFailure failure) {
            if (failure.kind() != DatabaseFailure.Kind.NOT_ALLOWED) {
                throw failure;
            }
            // Anyone may see where the last replicated transaction came from.
            return mariaDb
                    ? session.texts("SELECT @@gtid_slave_pos").stream()
                            .filter(position -> !position.isEmpty())
                            .map(position -> position.split("-", -1)[1])
                            .findFirst()
                    : Optional.empty();
        }
    }
}
