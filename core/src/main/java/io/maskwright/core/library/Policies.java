package io.maskwright.core.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.core.discovery.Domains;
import io.maskwright.core.discovery.Policy;
import io.maskwright.core.job.AtomicFile;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.workspace.Subfolder;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The workspace's policies: ordinary policy files in its folder, each named after its file. */
public final class Policies {
    private static final int VERSION = 1;

    private final Path workspaceFolder;
    private final Subfolder folder;
    private final SavedJobs jobs;
    private final Ids ids;

    Policies(Workspace workspace, SavedJobs jobs) {
        this.workspaceFolder = workspace.folder();
        this.folder = new Subfolder(workspace, "policies");
        this.jobs = jobs;
        this.ids = new Ids(workspace, "ids-policies.json");
    }

    /** By name. */
    public Ids ids() {
        return ids;
    }

    /** The built-in domains and the workspace's own. */
    public Domains domains() {
        return Domains.load(workspaceFolder);
    }

    /** In alphabetical order. */
    public List<SavedPolicy> list() {
        Domains domains = domains();
        return folder.files().stream().map(file -> read(file, domains)).toList();
    }

    public Optional<SavedPolicy> named(String name) {
        return folder.has(name) ? Optional.of(read(folder.newFile(name), domains())) : Optional.empty();
    }

    /** The name under which a policy is kept. */
    public static String fileNameFor(String name) {
        return Names.plain(name, "policy");
    }

    public SavedPolicy create(String name, Map<String, Mask> masks) {
        Names.check("policy", name, List.of());
        String plain = fileNameFor(name);
        Names.check("policy", plain, folder.has(plain) ? List.of(plain) : List.of());
        return save(folder.newFile(plain), masks);
    }

    /** Copies a policy file from anywhere. Throws what is wrong with it. */
    public SavedPolicy importFrom(Path file) {
        Map<String, Mask> masks = Policy.read(file, domains());
        return create(Names.free(Names.plain(JobFile.defaultName(file), "policy"), folder::has), masks);
    }

    public SavedPolicy save(Path file, Map<String, Mask> masks) {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("version", VERSION);
        ArrayNode entries = root.putArray("domains");
        masks.forEach((domain, mask) -> {
            ObjectNode entry = entries.addObject().put("domain_name", domain).put("algorithm_name", mask.algorithm());
            if (!mask.parameters().isEmpty()) {
                mask.parameters().forEach(entry.putObject("parameters")::put);
            }
            if (mask.dateFormat() != null) {
                entry.put("date_format", mask.dateFormat());
            }
        });
        AtomicFile.write(file, (root.toPrettyString() + "\n").getBytes(UTF_8));
        return read(file, domains());
    }

    public List<Usage> usages(SavedPolicy policy) {
        return jobs.usages(
                job -> policy.file().toString().equals(job.discovery().policy()));
    }

    /** Refuses while a job uses it. */
    public void delete(SavedPolicy policy) {
        Usage.refuseDeleting("The policy \"" + policy.name() + "\"", usages(policy));
        ids.remove(policy.name());
        folder.delete(policy.file());
    }

    private static SavedPolicy read(Path file, Domains domains) {
        try {
            return new SavedPolicy(JobFile.defaultName(file), file, Policy.read(file, domains), null);
        } catch (MaskwrightException failure) {
            return new SavedPolicy(JobFile.defaultName(file), file, Map.of(), failure.getMessage());
        }
    }
}
