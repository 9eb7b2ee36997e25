package io.maskwright.app.api.resources;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Logins;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.library.Ids;
import io.maskwright.core.library.SavedConnector;
import io.maskwright.core.library.SavedConnectors;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code /connector-info}: a source and a target, each a connector of the library. */
final class ConnectorResource implements Resource {
    private static final String NOUN = "connector";

    private final SavedConnectors connectors;
    private final Logins logins;
    private final Dependents dependents;
    private final Records<Pair> pairs;

    /** The numbers of the library's connectors. */
    record Pair(long source, @Nullable Long target) {
        Stream<Long> both() {
            return Stream.concat(Stream.of(source), Stream.ofNullable(target));
        }

        /** Empty if either connector was deleted in the window. */
        Optional<Job.Endpoints> among(Map<Long, SavedConnector> saved) {
            List<Endpoint> found = both().map(saved::get)
                    .filter(Objects::nonNull)
                    .map(SavedConnector::endpoint)
                    .toList();
            return found.size() < both().count()
                    ? Optional.empty()
                    : Optional.of(new Job.Endpoints(found.get(0), target == null ? null : found.get(1)));
        }
    }

    record ConnectorJson(
            long id, LoginJson source, @Nullable LoginJson target) {}

    ConnectorResource(Maskwright maskwright, Logins logins, Dependents dependents) {
        this.connectors = maskwright.library().connectors();
        this.logins = logins;
        this.dependents = dependents;
        this.pairs = new Records<>(maskwright.workspace(), "connectors", Pair.class);
    }

    @Override
    public List<Long> ids() {
        Set<Long> saved = byNumber().keySet();
        return pairs.ids(pair -> pair.both().allMatch(saved::contains));
    }

    @Override
    public Object get(long id) {
        return reader().apply(id);
    }

    @Override
    public Function<Long, Object> reader() {
        Map<Long, SavedConnector> saved = byNumber();
        return id -> {
            Job.Endpoints endpoints = endpoints(id, saved);
            Endpoint target = endpoints.givenTarget();
            return new ConnectorJson(
                    id, LoginJson.of(endpoints.source()), target == null ? null : LoginJson.of(target));
        };
    }

    @Override
    public long create(ObjectNode body) {
        return pairs.add(save(read(body).map(logins::admit)));
    }

    /**
     * Saves new connectors and gives up the old ones. Changing them in place would also re-point the jobs of people, and
     * of other scripts, that happen to name the same database.
     */
    @Override
    public void update(long id, ObjectNode body) {
        Job.Endpoints before = endpoints(id);
        Job.Endpoints sent = read(body);
        Endpoint target = sent.givenTarget();
        Job.Endpoints asked = new Job.Endpoints(
                stillProtected(sent.source(), before.source()),
                target == null ? null : stillProtected(target, before.givenTarget()));
        if (same(asked.source(), before.source()) && same(asked.givenTarget(), before.givenTarget())) {
            return;
        }
        requirePassword("source", asked.source(), before.source());
        requirePassword("target", asked.givenTarget(), before.givenTarget());
        Job.Endpoints admitted = asked.map(logins::admit);
        List<Long> users = users(id);
        dependents.requireIdle(users);
        Pair old = pairs.find(id).orElseThrow();
        Pair fresh = save(admitted);
        Job.Endpoints after = fresh.among(byNumber()).orElseThrow();
        dependents.rewriteJobs(users, job -> job.connector().equals(before) ? job.movedTo(after) : job);
        pairs.write(id, fresh);
        giveUp(old);
    }

    @Override
    public void delete(long id) {
        endpoints(id);
        Dependents.refuseDeleting("The connector " + id, "data set", users(id));
        Pair pair = pairs.find(id).orElseThrow();
        pairs.delete(id);
        giveUp(pair);
    }

    Job.Endpoints inJob(long id) {
        return pairs.find(id)
                .flatMap(pair -> pair.among(byNumber()))
                .orElseThrow(() -> Resource.unknown("connector_id", NOUN, id));
    }

    private Job.Endpoints read(ObjectNode body) {
        return JsonBody.read(
                body,
                in -> new Job.Endpoints(in.object("source", logins::read), in.optionalObject("target", logins::read)));
    }

    /** A script that knows nothing of environments must not take a person's mark off. */
    private static Endpoint stillProtected(Endpoint sent, @Nullable Endpoint stored) {
        return stored != null
                        && sent.environment() == null
                        && stored.environment() != null
                        && stored.safeUrl().equals(sent.safeUrl())
                ? sent.withEnvironment(stored.environment())
                : sent;
    }

    private static boolean same(@Nullable Endpoint sent, @Nullable Endpoint stored) {
        return Objects.equals(sent, stored == null ? null : Logins.asSent(stored));
    }

    /** A stored password never follows a request to another host, nor feeds a target that it did not feed before. */
    private static void requirePassword(String side, @Nullable Endpoint sent, @Nullable Endpoint stored) {
        if (sent != null && stored != null && stored.passwordFrom() != null && !sent.holdsPassword()) {
            throw new FieldProblem(
                    side + ".password",
                    side + ".password: stored passwords are kept only while nothing changes."
                            + " Send it again, or send \"\" if the database takes none.");
        }
    }

    private Pair save(Job.Endpoints endpoints) {
        Endpoint target = endpoints.givenTarget();
        return new Pair(save(endpoints.source()), target == null ? null : save(target));
    }

    private long save(Endpoint endpoint) {
        return connectors
                .ids()
                .add(connectors
                        .save(null, connectors.nameFor(endpoint), endpoint)
                        .name())
                .id();
    }

    private void giveUp(Pair pair) {
        pair.both().map(byNumber()::get).forEach(connector -> {
            try {
                connectors.delete(connector);
            } catch (Refusal usedByAnotherJob) {
                // It stays in the library for that job, out of any request's reach.
                connectors.ids().remove(connector.name());
            }
        });
    }

    private List<Long> users(long id) {
        return dependents.dataSets(dataSet -> dataSet.connectorId() == id);
    }

    private Job.Endpoints endpoints(long id) {
        return endpoints(id, byNumber());
    }

    private Job.Endpoints endpoints(long id, Map<Long, SavedConnector> saved) {
        return pairs.find(id).flatMap(pair -> pair.among(saved)).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }

    private Map<Long, SavedConnector> byNumber() {
        Map<String, SavedConnector> byName =
                connectors.list().stream().collect(toMap(SavedConnector::name, connector -> connector));
        return connectors.ids().list().stream()
                .filter(entry -> byName.containsKey(entry.key()))
                .collect(toMap(Ids.Entry::id, entry -> requireNonNull(byName.get(entry.key()))));
    }
}
