package io.maskwright.core.library;

import io.maskwright.core.connector.Connector;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.Refusal;
import io.maskwright.core.secrets.SecretStore;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The workspace's named connectors. A job file spells out its databases, so that it runs anywhere: it uses a connector
 * by holding the same endpoint, and is rewritten when that connector changes.
 */
public final class SavedConnectors {
    private static final String OWN_SECRET = "connector-";

    private final Shelf<SavedConnector> shelf;
    private final SavedJobs jobs;
    private final TypedPasswords passwords;

    SavedConnectors(Workspace workspace, SavedJobs jobs, SecretStore secrets) {
        this.shelf = new Shelf<>(
                new Document<>(workspace, "connectors.json", SavedConnector[].class),
                new SavedConnector[0],
                "connector");
        this.jobs = jobs;
        this.passwords = new TypedPasswords(secrets, OWN_SECRET);
    }

    /** Whether a reference points to a password that was typed into a connector's form. */
    public static boolean isTypedPassword(String passwordFrom) {
        return passwordFrom.startsWith(Passwords.SECRET + OWN_SECRET);
    }

    public Ids ids() {
        return shelf.ids();
    }

    /** In alphabetical order. */
    public List<SavedConnector> list() {
        return shelf.list();
    }

    /** The connector that a job's endpoint came from. */
    public Optional<SavedConnector> matching(Endpoint endpoint) {
        return list().stream()
                .filter(connector -> connector.endpoint().equals(endpoint))
                .findFirst();
    }

    /**
     * Saves a connector, with a typed password in the secret store, and updates the jobs that use it. Without a
     * name, it takes its database's.
     *
     * @param previousName null for a new one
     * @throws FieldProblem for the first field that is wrong
     */
    public SavedConnector save(@Nullable String previousName, ConnectorDraft draft) {
        Endpoint typed = draft.toEndpoint();
        String name = draft.name().isBlank() ? nameFor(typed) : draft.name().strip();
        return save(previousName, name, typed);
    }

    /** The same for an endpoint, whose URL is kept as it is written. Only its own field may hold a password. */
    public SavedConnector save(@Nullable String previousName, String name, Endpoint typed) {
        shelf.checkName(previousName, name);
        Optional<Endpoint> before = shelf.find(previousName).map(SavedConnector::endpoint);
        SavedConnector saved = new SavedConnector(name, storePassword(name, typed, before));
        // Jobs first: if one cannot be written, saving again still finds the rest by the old endpoint.
        before.filter(old -> !old.equals(saved.endpoint()))
                .ifPresent(old -> jobs.rewrite(job -> JobEndpoints.replace(job, old, saved.endpoint())));
        shelf.put(previousName, saved);
        before.ifPresent(this::dropUnusedPassword);
        return saved;
    }

    public List<Usage> usages(SavedConnector connector) {
        return jobs.usages(job -> JobEndpoints.all(job).anyMatch(connector.endpoint()::equals));
    }

    /** Throws a {@link Refusal} that names the jobs which use it, unless a twin of it remains for them. */
    public void delete(SavedConnector connector) {
        if (list().stream()
                        .filter(other -> other.endpoint().equals(connector.endpoint()))
                        .count()
                < 2) {
            Usage.refuseDeleting("The connector \"" + connector.name() + "\"", usages(connector));
        }
        shelf.remove(connector.name());
        dropUnusedPassword(connector.endpoint());
    }

    /** The connector that marks this database as production, whatever the endpoint's own label and login. */
    public Optional<SavedConnector> protecting(Endpoint endpoint) {
        Connector kind = Connectors.of(endpoint);
        return list().stream()
                .filter(connector -> connector.endpoint().production())
                .filter(connector -> kind.takes(connector.endpoint()))
                .filter(connector -> kind.loginForm()
                        .address(connector.endpoint())
                        .equals(kind.loginForm().address(endpoint)))
                .findFirst();
    }

    /** Throws a {@link Refusal} if a connector marks this database as production. */
    public void requireWritable(Endpoint endpoint, String role) {
        protecting(endpoint).ifPresent(connector -> {
            throw refusal(connector, role);
        });
    }

    static Refusal refusal(SavedConnector production, String role) {
        return new Refusal(
                "Production",
                "The " + role + " is the database that the connector \"" + production.name()
                        + "\" marks as production, and Maskwright never writes to production. Choose another database.");
    }

    /** The connectors and jobs that take their password from this secret. */
    List<Usage> usagesOfSecret(String name) {
        Predicate<Endpoint> reads = endpoint -> (Passwords.SECRET + name).equals(endpoint.passwordFrom());
        return Stream.concat(
                        list().stream()
                                .filter(connector -> reads.test(connector.endpoint()))
                                .map(connector -> new Usage(Usage.Kind.CONNECTOR, connector.name())),
                        jobs.usages(job -> JobEndpoints.all(job).anyMatch(reads)).stream())
                .toList();
    }

    /** Its database's name, or one like it that is free. */
    public String nameFor(Endpoint endpoint) {
        String database = Connectors.of(endpoint).loginForm().describe(endpoint);
        return Names.free(database.replaceFirst(".*[/\\\\]", ""), list());
    }

    private Endpoint storePassword(String name, Endpoint typed, Optional<Endpoint> before) {
        String password = typed.password();
        if (password == null) {
            return typed;
        }
        return typed.withPasswordFrom(passwords.store(
                name,
                password,
                before.map(Endpoint::passwordFrom),
                list().stream()
                        .flatMap(other -> Stream.ofNullable(other.endpoint().passwordFrom()))));
    }

    private void dropUnusedPassword(Endpoint endpoint) {
        passwords.dropIfUnused(Optional.ofNullable(endpoint.passwordFrom()), this::usagesOfSecret);
    }
}
