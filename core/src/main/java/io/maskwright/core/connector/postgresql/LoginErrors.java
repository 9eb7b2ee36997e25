package io.maskwright.core.connector.postgresql;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Says which field of the login form a failed connection points to. */
final class LoginErrors {
    private LoginErrors() {}

    static MaskwrightException blame(SQLException error, Access access) {
        String text = String.valueOf(error.getMessage());
        String state = requireNonNullElse(error.getSQLState(), "");
        if (state.startsWith("08") && text.matches("(?s).*(SSL|certificate).*")) {
            return PostgresLogin.TLS.problem(
                    text.contains("does not support SSL")
                            ? "This server does not offer TLS. Choose another setting, or ask for TLS to be turned on."
                            : "The encrypted connection failed. Check this setting, and the certificates under Advanced.");
        }
        return switch (state) {
            case "28P01" -> password("The server does not accept this user and password. Check both.");
            case "08004" -> password("The server asks for a password, or for a way to log in that is not set up.");
            case "28000" ->
                PostgresLogin.USER.problem(
                        text.contains("pg_hba.conf")
                                ? "The server does not let this user in from this computer with this TLS setting."
                                        + " Ask its administrator."
                                : "The server has no such user, or does not let it log in. Check the name.");
            case "3D000" ->
                PostgresLogin.DATABASE.problem(
                        "The server has no database of this name. Check the spelling and the capitals, or create it.");
            case "42501" -> PostgresLogin.USER.problem("This user may not connect to this database. Ask its owner.");
            case "08001", "08006" -> unreachable(error.getCause());
            default -> new PostgresErrors(access).translate(error, "", null);
        };
    }

    private static FieldProblem unreachable(@Nullable Throwable cause) {
        if (cause instanceof UnknownHostException) {
            return PostgresLogin.HOST.problem("No computer of this name was found. Check the spelling, and your VPN.");
        }
        if (cause instanceof ConnectException) {
            return PostgresLogin.PORT.problem(
                    "Nothing answers on this port. Check the host and the port, and that the server is running.");
        }
        return PostgresLogin.HOST.problem(
                "No PostgreSQL server answered. Check the host and the port, and your VPN or firewall.");
    }

    private static FieldProblem password(String message) {
        return new FieldProblem(LoginForm.PASSWORD, message);
    }
}
