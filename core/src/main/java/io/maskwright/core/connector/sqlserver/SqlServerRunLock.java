package io.maskwright.core.connector.sqlserver;

import io.maskwright.core.connector.jdbc.Session;

/** Keeps two runs off one database. A run's connections share one application lock, so it lasts until the last of them has ended. */
final class SqlServerRunLock {
    private static final String RUN = "N'maskwright run'";

    /** A lock cannot be weakened, so a second one covers the moment between owning the first and sharing it. */
    private static final String GATE = "N'maskwright gate'";

    private static final int WAIT_MILLIS = 3000;

    static final String JOIN = "EXEC " + request(RUN, "Shared");

    private SqlServerRunLock() {}

    static boolean taken(Session session) {
        return !session.holds("SELECT APPLOCK_TEST('public', " + RUN + ", 'Exclusive', 'Session')");
    }

    static boolean take(Session session) {
        if (!acquire(session, GATE, "Exclusive")) {
            return false;
        }
        boolean free = acquire(session, RUN, "Exclusive");
        if (free) {
            release(session, RUN);
            free = acquire(session, RUN, "Shared");
        }
        release(session, GATE);
        return free;
    }

    private static boolean acquire(Session session, String resource, String mode) {
        return session.number("DECLARE @result int; EXEC @result = " + request(resource, mode) + "; SELECT @result")
                >= 0;
    }

    private static void release(Session session, String resource) {
        session.execute("EXEC sys.sp_releaseapplock " + resource + ", 'Session'");
    }

    private static String request(String resource, String mode) {
        return "sys.sp_getapplock " + resource + ", '" + mode + "', 'Session', " + WAIT_MILLIS;
    }
}
