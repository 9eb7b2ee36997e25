package io.maskwright.core.connector.oracle;

import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.jdbc.Session;
import io.maskwright.core.problem.Refusal;
import java.util.Locale;
import java.util.Set;

/**
 * Keeps two runs off one schema. A run gets in only by taking the lock alone, and then shares it among its
 * connections. So a statement that the server still runs for a killed run keeps the next one out until it ends.
 */
final class OracleRunLock {
    private static final int BUSY = 20901;
    private static final int NOT_COMPILED = 6550;
    private static final int WAIT_SECONDS = 3;

    /** Higher numbers are the server's own. */
    private static final int NUMBERS = 1 << 30;

    private static final String REQUEST =
            "BEGIN IF DBMS_LOCK.REQUEST(id => %1$d, lockmode => DBMS_LOCK.%2$s, timeout => %3$d, release_on_commit => FALSE) NOT IN (0, 4)%4$s"
                    + " THEN RAISE_APPLICATION_ERROR(-" + BUSY + ", 'busy'); END IF; END;";

    private final int number;

    OracleRunLock(Identity identity) {
        this.number = Math.floorMod(("maskwright " + identity.lineage()).hashCode(), NUMBERS);
    }

    boolean isFree(Session session) {
        return granted(session, request("X_MODE", 0, " OR DBMS_LOCK.RELEASE(id => " + number + ") <> 0"));
    }

    boolean take(Session session) {
        return granted(
                session,
                request(
                        "X_MODE",
                        WAIT_SECONDS,
                        " OR DBMS_LOCK.CONVERT(id => " + number
                                + ", lockmode => DBMS_LOCK.S_MODE, timeout => 0) <> 0"));
    }

    /** Does nothing for a session that has it already. */
    boolean share(Session session) {
        return granted(session, request("S_MODE", WAIT_SECONDS, ""));
    }

    private String request(String mode, int seconds, String afterwards) {
        return String.format(Locale.ROOT, REQUEST, number, mode, seconds, afterwards);
    }

    private static boolean granted(Session session, String block) {
        try {
            return Repeatable.succeeds(session, block, Set.of(BUSY));
        } catch (DatabaseFailure failure) {
            if (!OracleErrors.cites(failure, NOT_COMPILED)) {
                throw failure;
            }
            throw new Refusal(
                    "Privileges",
                    "The target's user cannot take the lock that keeps other runs out. Grant it EXECUTE on DBMS_LOCK.");
        }
    }
}
