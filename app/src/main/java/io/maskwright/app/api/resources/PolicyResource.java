package io.maskwright.app.api.resources;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.discovery.Policy;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.library.Ids;
import io.maskwright.core.library.Policies;
import io.maskwright.core.library.SavedPolicy;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.FieldProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code /policies}: the library's policies, which say what discovery proposes for each domain. */
final class PolicyResource implements Resource {
    private static final String NOUN = "policy";

    private final Policies policies;
    private final Confinement confinement;

    record Rule(
            String domainName,
            String algorithmName,
            @Nullable Map<String, String> parameters,
            @Nullable String dateFormat) {}

    record PolicyJson(
            long id,
            String name,
            List<Rule> domains,
            boolean editable,
            @Nullable String problem) {}

    private record Sent(String name, Map<String, Mask> masks) {}

    PolicyResource(Policies policies, Confinement confinement) {
        this.policies = policies;
        this.confinement = confinement;
    }

    @Override
    public List<Long> ids() {
        return policies
                .ids()
                .number(policies.list().stream().map(SavedPolicy::name).toList())
                .stream()
                .map(Ids.Entry::id)
                .toList();
    }

    @Override
    public Object get(long id) {
        SavedPolicy policy = policy(id);
        List<Rule> rules = new ArrayList<>();
        policy.masks()
                .forEach((domain, mask) -> rules.add(new Rule(
                        domain,
                        mask.algorithm(),
                        mask.parameters().isEmpty() ? null : mask.parameters(),
                        mask.dateFormat())));
        return new PolicyJson(
                id, policy.name(), rules, policies.ids().find(id).orElseThrow().scripted(), policy.problem());
    }

    @Override
    public long create(ObjectNode body) {
        Sent sent = read(body);
        return policies.ids()
                .add(policies.create(sent.name(), sent.masks()).name())
                .id();
    }

    @Override
    public void update(long id, ObjectNode body) {
        SavedPolicy policy = scripted(id);
        Sent sent = read(body);
        if (!Policies.fileNameFor(sent.name()).equals(policy.name())) {
            throw new FieldProblem(
                    FieldProblem.NAME,
                    "name: jobs find a policy by its name, so it stays " + policy.name()
                            + ". For another name, create a policy.");
        }
        policies.save(policy.file(), sent.masks());
    }

    @Override
    public void delete(long id) {
        policies.delete(scripted(id));
    }

    Path file(long id) {
        return find(id).orElseThrow(() -> Resource.unknown("policy_id", NOUN, id))
                .file();
    }

    private Sent read(ObjectNode body) {
        body.remove(List.of("editable", "version"));
        for (JsonNode rule : body.path("domains")) {
            if (rule.get("parameters") instanceof ObjectNode given) {
                // Reading a policy opens the files that it names.
                confinement
                        .confined("domains", rule.path("algorithm_name").asText(), JsonBody.settings(given))
                        .forEach(given::put);
            }
        }
        return JsonBody.read(body, in -> new Sent(in.requiredText("name"), Policy.read(in, policies.domains())));
    }

    private SavedPolicy scripted(long id) {
        SavedPolicy policy = policy(id);
        Resource.requireScripted(policies.ids().find(id).orElseThrow(), NOUN);
        return policy;
    }

    private SavedPolicy policy(long id) {
        return find(id).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }

    private Optional<SavedPolicy> find(long id) {
        return policies.ids().find(id).flatMap(entry -> policies.named(entry.key()));
    }
}
