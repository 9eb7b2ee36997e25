package io.maskwright.core.library;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Identity;
import io.maskwright.core.connector.LoginForm;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;

/** Asks the servers whether a database is one that a connector marks as production, under whatever name. */
public final class ProductionGuard {
    private final SavedConnectors connectors;
    private final Passwords passwords;

    ProductionGuard(SavedConnectors connectors, Passwords passwords) {
        this.connectors = connectors;
        this.passwords = passwords;
    }

    /**
     * Opens a database that a job writes to, or throws a {@link Refusal} if it is production.
     *
     * @param source the job's own, which need not answer: a staged run goes on without it
     */
    public Target open(Access access, Endpoint source) {
        connectors.requireWritable(access.endpoint(), access.role());
        Target target = Connectors.of(access.endpoint()).openTarget(access);
        try {
            for (SavedConnector live : connectors.list()) {
                if (live.endpoint().production() && mayBe(live.endpoint(), access.endpoint())) {
                    requireOther(live, target.identity(), access, source);
                }
            }
            return target;
        } catch (RuntimeException refused) {
            target.close();
            throw refused;
        }
    }

    /** No other is logged in to. */
    private static boolean mayBe(Endpoint live, Endpoint written) {
        Connector kind = Connectors.of(written);
        return kind.takes(live) && (!kind.loginForm().logsIn() || sameName(live, written));
    }

    private static boolean sameName(Endpoint one, Endpoint other) {
        return name(one).equalsIgnoreCase(name(other));
    }

    private static String name(Endpoint endpoint) {
        return Connectors.of(endpoint).loginForm().address(endpoint).replaceFirst("^[^/]*/", "");
    }

    private void requireOther(SavedConnector live, Identity written, Access access, Endpoint source) {
        Endpoint endpoint = live.endpoint();
        Identity identity;
        try (Source database = Connectors.of(endpoint)
                .openSource(Access.of(endpoint, "production database", 1, passwords, access.cancellation()))) {
            identity = database.identity();
        } catch (MaskwrightException unanswered) {
            access.cancellation().check();
            LoginForm form = Connectors.of(endpoint).loginForm();
            boolean isSource = Connectors.of(endpoint).takes(source)
                    && form.address(source).equals(form.address(endpoint));
            if (isSource || !sameName(endpoint, access.endpoint())) {
                return;
            }
            throw new Refusal(
                    "Production",
                    "The " + access.role() + " has the name of the database that the connector \"" + live.name()
                            + "\" marks as production, and that cannot be asked whether they are the same. "
                            + unanswered.getMessage() + " Correct or delete that connector.");
        }
        if (identity.sameAs(written)) {
            throw SavedConnectors.refusal(live, access.role());
        }
    }
}
