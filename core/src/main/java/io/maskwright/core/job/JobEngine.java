package io.maskwright.core.job;

import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.Refusal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An engine that a job's units run on. It may hold a password, which is never written and never shown. */
public sealed interface JobEngine {
    /** The name of the pre-check that engines answer to. */
    String CHECK = "Engines";

    String MASKING = "MASKING";
    String SPARK = "SPARK";

    @Nullable
    String name();

    @Nullable
    String password();

    /** {@code env:NAME}, {@code file:PATH} or {@code secret:NAME}. */
    @Nullable
    String passwordFrom();

    /** In place of any password that it holds. */
    JobEngine withPasswordFrom(String reference);

    /** What messages call it. */
    String label();

    String address();

    /** Throws a {@link Refusal} if the password is not where the job says. */
    default Optional<String> password(Passwords passwords) {
        try {
            return Optional.ofNullable(passwordFrom()).map(passwords::fetch).or(() -> Optional.ofNullable(password()));
        } catch (MaskwrightException failure) {
            throw new Refusal(CHECK, "No password for " + label() + ". " + failure.getMessage());
        }
    }

    /**
     * Another {@code maskwright serve}, which masks splits on a shared mount.
     *
     * @param hostname may carry a port
     * @param username the id of an API key, whose secret is the password
     * @param caFile the certificates to trust in place of the system's
     */
    record Remote(
            @Nullable String name,
            Protocol protocol,
            String hostname,
            String username,
            @Nullable String password,
            @Nullable String passwordFrom,
            boolean sslHostnameCheck,
            @Nullable String caFile)
            implements JobEngine {
        public enum Protocol {
            HTTPS,
            HTTP
        }

        @Override
        public String address() {
            return Fields.spelling(protocol) + "://" + hostname;
        }

        @Override
        public Remote withPasswordFrom(String reference) {
            return new Remote(name, protocol, hostname, username, null, reference, sslHostnameCheck, caFile);
        }

        @Override
        public String label() {
            return "the engine " + (name == null ? "" : "\"" + name + "\" ") + "at " + address();
        }

        @Override
        public String toString() {
            return label();
        }
    }

    /**
     * A Spark cluster, whose tasks stream from the source to the target.
     *
     * @param password the secret that the cluster shares, its {@code spark.authenticate.secret}
     * @param driverHost the address under which the workers reach this computer
     * @param executorMemory as Spark spells it, such as 4g
     */
    record Spark(
            @Nullable String name,
            String master,
            @Nullable String password,
            @Nullable String passwordFrom,
            @Nullable String driverHost,
            @Nullable String executorMemory)
            implements JobEngine {
        @Override
        public String address() {
            return master;
        }

        @Override
        public Spark withPasswordFrom(String reference) {
            return new Spark(name, master, null, reference, driverHost, executorMemory);
        }

        @Override
        public String label() {
            return "the Spark cluster " + (name == null ? "" : "\"" + name + "\" ") + "at " + master;
        }

        @Override
        public String toString() {
            return label();
        }
    }
}
