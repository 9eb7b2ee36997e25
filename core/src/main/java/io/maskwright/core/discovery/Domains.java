package io.maskwright.core.discovery;

import io.maskwright.core.job.VersionedFile;
import io.maskwright.core.problem.NearMatch;
import io.maskwright.core.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in domains and the user's own. Where two fit a column equally well, the earlier one is chosen. */
public final class Domains {
    private static final String FOLDER = "domains";

    private final Map<String, Domain> byName;
    private @Nullable Vocabulary vocabulary;

    private Domains(Map<String, Domain> byName) {
        this.byName = byName;
    }

    private static final class BuiltIn {
        static final List<Domain> DOMAINS =
                VersionedFile.parse(Words.resource("domains.json"), "The built-in domain file", DomainReader::domains);
    }

    /**
     * Reads {@code domains/*.json} in a workspace, which need not exist. The user's domains come first, and one with
     * the name of a built-in domain replaces it.
     *
     * @throws MaskwrightException naming the file and what is wrong with it
     */
    public static Domains load(Path workspaceFolder) {
        Map<String, Domain> byName = new LinkedHashMap<>();
        for (Path file : filesIn(workspaceFolder.resolve(FOLDER))) {
            for (Domain domain : VersionedFile.read(file, "domain", DomainReader::domains)) {
                if (byName.put(domain.name(), domain) != null) {
                    throw new Refusal(
                            "Domains",
                            "The domain file " + file + " defines " + domain + " again. Keep one definition.");
                }
            }
        }
        BuiltIn.DOMAINS.forEach(domain -> byName.putIfAbsent(domain.name(), domain));
        Domains domains = new Domains(byName);
        byName.values()
                .forEach(domain -> domain.rules().forEach(rule -> rule.near().forEach(domains::require)));
        return domains;
    }

    public List<Domain> all() {
        return List.copyOf(byName.values());
    }

    public Optional<Domain> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    Domain require(String name) {
        return named(name).orElseThrow(() -> new Refusal("Domains", unknown(name)));
    }

    String unknown(String name) {
        return "There is no domain \"" + name + "\"." + NearMatch.hint(name, byName.keySet())
                + " \"maskwright domains\" lists them.";
    }

    synchronized Vocabulary vocabulary() {
        if (vocabulary == null) {
            vocabulary = new Vocabulary(all());
        }
        return vocabulary;
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new Refusal("Domains", "The folder " + folder + " cannot be read. Check its permissions.");
        }
    }
}
