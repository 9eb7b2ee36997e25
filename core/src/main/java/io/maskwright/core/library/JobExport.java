package io.maskwright.core.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.job.AtomicFile;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A job as it was written for a colleague.
 *
 * @param files the job file, and its policy if it has one
 * @param needs what the colleague must add, in sentences, which the job file repeats as its description
 */
public record JobExport(List<Path> files, List<String> needs) {

    static JobExport write(Job job, Path destination) {
        Job exported = JobEndpoints.map(job, endpoint -> withoutPassword(job, endpoint));
        exported = exported.withEngines(job.engines().stream()
                .map(engine -> withoutPassword(job, engine))
                .toList());
        List<Path> files = new ArrayList<>(List.of(destination));
        String policy = job.discovery().policy();
        if (policy != null) {
            Path copy = destination.resolveSibling(JobFile.defaultName(destination) + ".policy.json");
            AtomicFile.write(copy, content(Path.of(policy)));
            files.add(copy);
            exported = exported.withDiscovery(withPolicy(job.discovery(), String.valueOf(copy.getFileName())));
        }
        List<String> needs = needs(exported);
        String json = needs.isEmpty() ? JobFile.toJson(exported) : JobFile.toJson(exported, String.join(" ", needs));
        AtomicFile.write(destination, json.getBytes(UTF_8));
        return new JobExport(List.copyOf(files), needs);
    }

    /** Writing leaves a password out, so the job gets a place to look for it. */
    private static Endpoint withoutPassword(Job job, Endpoint endpoint) {
        String role = endpoint.equals(job.connector().source())
                ? "source"
                : endpoint.equals(job.connector().givenTarget()) ? "target" : "store";
        return endpoint.holdsPassword() && endpoint.passwordFrom() == null
                ? endpoint.withPasswordFrom(Passwords.SECRET + Names.plain(job.name(), "job") + "-" + role)
                : endpoint;
    }

    private static JobEngine withoutPassword(Job job, JobEngine engine) {
        return engine.password() == null
                ? engine
                : engine.withPasswordFrom(Passwords.SECRET + Names.plain(job.name(), "job") + "-engine-"
                        + (job.engines().indexOf(engine) + 1));
    }

    private static List<String> needs(Job job) {
        List<String> needs = new ArrayList<>();
        if (job.keyFingerprint() != null) {
            needs.add("Needs the masking key " + job.keyFingerprint() + ", which is exported on its own.");
        }
        job.dataInfo().stream()
                .flatMap(entry -> entry.maskingInventory().stream())
                .flatMap(rule ->
                        Algorithms.fileParameters(rule.algorithmName()).stream().map(rule.parameters()::get))
                .filter(Objects::nonNull)
                .distinct()
                .forEach(file -> needs.add("Needs the lookup file " + file + "."));
        JobEndpoints.all(job)
                .filter(endpoint -> endpoint.passwordFrom() != null)
                .map(endpoint ->
                        "Needs the password for " + endpoint.safeUrl() + " in " + endpoint.passwordFrom() + ".")
                .distinct()
                .forEach(needs::add);
        job.engines().stream()
                .filter(engine -> engine.passwordFrom() != null)
                .forEach(engine ->
                        needs.add("Needs the password for " + engine.label() + " in " + engine.passwordFrom() + "."));
        if (job.mount() != null) {
            needs.add("Needs the folder " + job.mount().path() + " to stage in.");
        }
        return List.copyOf(needs);
    }

    private static DiscoverySettings withPolicy(DiscoverySettings settings, String policy) {
        return new DiscoverySettings(List.of(), List.of(), List.of(), List.of(), true, policy).over(settings);
    }

    private static byte[] content(Path policy) {
        try {
            return Files.readAllBytes(policy);
        } catch (IOException e) {
            throw new UsageException("The job's policy " + policy + " cannot be read. Restore it, or choose another.");
        }
    }
}
