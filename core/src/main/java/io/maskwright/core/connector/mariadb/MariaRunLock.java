package io.maskwright.core.connector.mariadb;

import static java.util.stream.Collectors.joining;

import io.maskwright.core.connector.jdbc.Pool;
import java.sql.Statement;
import java.util.stream.IntStream;

/**
 * Keeps two runs off one database. The server carries on with a statement after its client has died, so an idle
 * connection holds the run's lock, which then goes at once; each worker holds a numbered one, by which the next run
 * finds what a dead run left and ends it.
 */
final class MariaRunLock implements AutoCloseable {
    private static final String NAME = "CONCAT('maskwright ', LEFT(SHA2(DATABASE(), 256), 32), ' ', %s)";
    private static final String RUN = NAME.formatted("'run'");
    private static final int WORKER_LOCKS = 256;
    private static final int WAIT_SECONDS = 3;

    /** Takes the first number that is free. */
    static final String MARK_WORKER = IntStream.range(0, WORKER_LOCKS)
            .mapToObj(slot -> "GET_LOCK(" + NAME.formatted(slot) + ", 0)")
            .collect(joining(" OR ", "SELECT 1 FROM DUAL WHERE ", ""));

    private final Pool keeper;

    /** With a limit of one connection, the keeper is the workers' own pool. */
    MariaRunLock(Pool keeper) {
        this.keeper = keeper;
    }

    boolean heldByAnother() {
        return keeper.with(
                session -> session.holds("SELECT COALESCE(IS_USED_LOCK(" + RUN + ") <> CONNECTION_ID(), 0)"));
    }

    boolean take() {
        return keeper.with(session -> {
            if (!session.holds("SELECT GET_LOCK(" + RUN + ", " + WAIT_SECONDS + ")")) {
                return false;
            }
            String holders = IntStream.range(0, WORKER_LOCKS)
                    .mapToObj(slot -> "IS_USED_LOCK(" + NAME.formatted(slot) + ")")
                    .collect(joining(", ", "SELECT CONCAT_WS(' ', ", ")"));
            for (String id : session.texts(holders).get(0).split(" ", -1)) {
                if (!id.isEmpty()) {
                    // It may have ended by itself just now.
                    session.quietly(connection -> {
                        try (Statement statement = connection.createStatement()) {
                            statement.execute("KILL " + id);
                        }
                    });
                }
            }
            for (int tries = 0; tries < 600 && !session.texts(holders).get(0).isEmpty(); tries++) {
                session.execute("DO SLEEP(0.1)");
            }
            return session.texts(holders).get(0).isEmpty();
        });
    }

    @Override
    public void close() {
        keeper.close();
    }
}
