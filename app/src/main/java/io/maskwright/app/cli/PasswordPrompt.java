package io.maskwright.app.cli;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.library.Inspections;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import java.util.function.UnaryOperator;

/**
 * Asks for a password that a server wants and the command line does not give. It serves this command alone.
 *
 * @param ask shows a prompt, and returns what was typed
 */
record PasswordPrompt(Inspections inspections, UnaryOperator<String> ask) {
    /** Without a terminal nobody could answer, so the databases stay as they are. */
    static Job.Endpoints complete(Job.Endpoints databases, Context context) {
        return context.input().isTerminal()
                ? new PasswordPrompt(context.library().inspections(), context.input()::read).complete(databases)
                : databases;
    }

    Job.Endpoints complete(Job.Endpoints databases) {
        return databases.map(this::complete);
    }

    private Endpoint complete(String side, Endpoint database) {
        return lacksPassword(database)
                ? database.withPassword(ask.apply("Password for the " + side + ", " + database.safeUrl()))
                : database;
    }

    private boolean lacksPassword(Endpoint database) {
        if (database.holdsPassword() || database.passwordFrom() != null) {
            return false;
        }
        try {
            if (Connectors.of(database).loginForm().logsIn()) {
                inspections.test(database, Inspections.Purpose.EITHER, new Cancellation());
            }
            return false;
        } catch (MaskwrightException failure) {
            // The command itself reports any other failure, in its own words.
            return failure instanceof FieldProblem problem && problem.field().equals(LoginForm.PASSWORD);
        }
    }
}
