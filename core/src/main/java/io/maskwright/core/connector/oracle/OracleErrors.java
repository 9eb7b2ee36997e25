package io.maskwright.core.connector.oracle;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.DatabaseFailure.Kind;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words the server's errors. Its own text may quote a value, so only the names of constraints and columns are taken from it. */
record OracleErrors(Access access) {
    static final int BAD_URL = 17067;

    /** Our own code, which no server uses. */
    static final int TOO_OLD = -1;

    static final Set<Integer> LOGIN = Set.of(1005, 1017, 1045, 28000, 28001, 28009);
    static final Set<Integer> UNKNOWN_NAME = Set.of(12154, 12263, 12505, 12514);
    static final int UNKNOWN_SCHEMA = 1435;

    private static final Set<Integer> SNAPSHOT_GONE = Set.of(1555, 8180, 8181, 22924, 30052);

    private static final Set<Integer> TLS = Set.of(17957, 17959, 17965, 17967, 17968, 28759, 28860, 29024);
    private static final Set<Integer> LOST = Set.of(
            18, 20, 28, 1012, 1033, 1034, 1089, 1092, 1109, 2396, 3113, 3114, 3135, 12170, 12514, 12516, 12518, 12519,
            12520, 12528, 12537, 12541, 17002, 17008, 17410, 17800);
    private static final Set<Integer> CONFLICT = Set.of(60, 4020, 4061, 4068, 8177);
    private static final Set<Integer> TABLE_CHANGED = Set.of(1466, 1410, 8103);
    private static final Set<Integer> LOCKED = Set.of(54, 4021, 30006);
    private static final Set<Integer> DENIED = Set.of(942, 1031, 1950, 31603, 41900);
    private static final Set<Integer> EXISTS = Set.of(955, 1408, 1442, 2260, 2261, 2264, 2275, 4081, 12000, 12006);
    private static final Set<Integer> FULL =
            Set.of(257, 1536, 1650, 1652, 1653, 1654, 1658, 1659, 1683, 1688, 1691, 1692, 30036);
    private static final Set<Integer> UNFIT = Set.of(
            1400, 1407, 1426, 1438, 1461, 1722, 1830, 1839, 1840, 1841, 1843, 1847, 1858, 1861, 1867, 1873, 1878, 1882,
            12713, 12899, 31011, 40441);

    private static final Pattern DEFINITION =
            Pattern.compile("(?:CREATE|ALTER|DROP|TRUNCATE|LOCK|COMMENT)[A-Z ]* \"[^\"]+\"(?:\\.\"[^\"]+\")?");

    DatabaseFailure translate(SQLException error, String sql, boolean connected) {
        int code = error.getErrorCode();
        if (!connected) {
            return unconnected(error);
        }
        if (lost(error)) {
            return new DatabaseFailure(Kind.TRANSIENT, "The connection to " + access + " was lost" + cited(code));
        }
        if (CONFLICT.contains(code)) {
            return new DatabaseFailure(
                    Kind.TRANSIENT, "The " + access.role() + " reported a conflict with another session" + cited(code));
        }
        if (TABLE_CHANGED.contains(code)) {
            return new DatabaseFailure(
                    Kind.TRANSIENT,
                    "A table of the " + access.role() + " was altered around the time of the snapshot" + cited(code));
        }
        if (SNAPSHOT_GONE.contains(code)) {
            return other("The " + access.role() + " no longer has the undo for this run's snapshot" + cited(code)
                    + " Raise undo_retention, or choose a quieter time, and restart.");
        }
        if (LOCKED.contains(code)) {
            return other("Gave up after waiting " + Access.LOCK_WAIT.toSeconds()
                    + " seconds for another session's lock in the " + access.role() + during(sql) + cited(code)
                    + " End that session or let it finish, then try again.");
        }
        if (FULL.contains(code)) {
            return other("The " + access.role() + " has run out of " + room(code) + cited(code)
                    + " Add some, then restart.");
        }
        return rejection(error).orElseGet(() -> {
            Kind kind =
                    DENIED.contains(code) ? Kind.NOT_ALLOWED : EXISTS.contains(code) ? Kind.ALREADY_EXISTS : Kind.OTHER;
            String meaning = switch (kind) {
                case NOT_ALLOWED -> "a missing privilege or object";
                case ALREADY_EXISTS -> "an object that exists already";
                default -> "an error";
            };
            return new DatabaseFailure(
                    kind,
                    "The " + access.role() + " reported " + meaning + during(sql) + cited(code)
                            + " Its text is withheld, since it may quote a value.");
        });
    }

    /** Whether a failure that was worded here came from this error. */
    static boolean cites(DatabaseFailure failure, int code) {
        return String.valueOf(failure.getMessage()).contains(cited(code));
    }

    /** Whether reading as of the same moment would fail again. */
    static boolean endsSnapshot(DatabaseFailure failure) {
        return Stream.concat(SNAPSHOT_GONE.stream(), TABLE_CHANGED.stream()).anyMatch(code -> cites(failure, code));
    }

    private DatabaseFailure unconnected(SQLException error) {
        int code = error.getErrorCode();
        if (code == TOO_OLD) {
            return other("The " + access.role() + " is older than Oracle Database " + OracleDialect.OLDEST_VERSION
                    + ", which Maskwright needs.");
        }
        if (code == BAD_URL || (code == 0 && "08001".equals(error.getSQLState()))) {
            return other("The URL of the " + access.role()
                    + " is not valid. Write it as jdbc:oracle:thin:@//host:1521/service,"
                    + " with \"user\" and \"password_from\" beside it.");
        }
        if (LOGIN.contains(code)) {
            return other(
                    "The login to " + access + " was refused" + cited(code)
                            + " Check the user and the password (\"password_from\"), and that the account is open and has CREATE SESSION.");
        }
        if (code == UNKNOWN_SCHEMA) {
            return other("The " + access.role() + " has no schema of the name in " + OracleUrl.SCHEMA + ".");
        }
        if (TLS.contains(code)) {
            return other("The encrypted connection to " + access + " failed" + cited(code)
                    + " Check the wallet or the CA file.");
        }
        return new DatabaseFailure(
                lost(error) ? Kind.TRANSIENT : Kind.OTHER,
                "Cannot reach " + access + cited(code)
                        + " Check the host, the port, the service name, SID or alias, and the TLS settings.");
    }

    private Optional<DatabaseFailure> rejection(SQLException error) {
        int code = error.getErrorCode();
        String rejected = "The " + access.role() + " rejected ";
        String breach = switch (code) {
            case 1, 1452, 2299, 2437 -> "duplicates under the unique key";
            case 2290, 2293 -> "a row that breaks the check";
            case 2291, 2292, 2298 -> "rows without a parent under the foreign key";
            default -> "";
        };
        if (!breach.isEmpty()) {
            String name = named(error, "[^(\\n]*\\([^.)\\n]*\\.([^)\\n]*)\\)").orElse("?");
            return Optional.of(new DatabaseFailure(Kind.REJECTED_ROWS, rejected + breach + " \"" + name + "\".", name));
        }
        if (code == 14400 || code == 14300) {
            return Optional.of(
                    new DatabaseFailure(Kind.REJECTED_ROWS, rejected + "a row for which it has no partition."));
        }
        if (!UNFIT.contains(code)) {
            return Optional.empty();
        }
        Optional<String> column = Set.of(1400, 1407, 12899).contains(code)
                ? named(error, "[^\"\\n]*\"[^\"]*\"\\.\"[^\"]*\"\\.(\"[^\"]*\")")
                : Optional.empty();
        return Optional.of(new DatabaseFailure(
                Kind.REJECTED_ROWS,
                rejected + "a value that "
                        + column.map(name -> "the column " + name).orElse("its column") + " cannot hold" + cited(code)
                        + (code == 12899
                                ? " Its length may count bytes, of which a character can take several."
                                : "")));
    }

    /** A name on the error's first line. Values come on later ones. */
    private static Optional<String> named(SQLException error, String pattern) {
        Matcher found = Pattern.compile("[^\\n]*?" + number(error.getErrorCode()) + ":" + pattern)
                .matcher(String.valueOf(error.getMessage()));
        return found.lookingAt() ? Optional.of(found.group(1)) : Optional.empty();
    }

    private static boolean lost(SQLException error) {
        return LOST.contains(error.getErrorCode())
                || error instanceof java.sql.SQLRecoverableException
                || requireNonNullElse(error.getSQLState(), "").startsWith("08");
    }

    private static String room(int code) {
        return switch (code) {
            case 257 -> "room for archived logs";
            case 1536 -> "tablespace quota";
            case 1652 -> "temporary tablespace";
            case 1650, 30036 -> "undo tablespace";
            default -> "tablespace";
        };
    }

    /** Only the verb and the object's name: the rest of a statement may hold values. */
    private static String during(String sql) {
        Matcher head = DEFINITION.matcher(sql);
        return head.lookingAt() ? ", during " + head.group() : "";
    }

    private static String cited(int code) {
        return code > 0 ? " (" + number(code) + ")." : ".";
    }

    private static String number(int code) {
        return String.format(Locale.ROOT, "ORA-%05d", code);
    }

    private static DatabaseFailure other(String message) {
        return new DatabaseFailure(Kind.OTHER, message);
    }
}
