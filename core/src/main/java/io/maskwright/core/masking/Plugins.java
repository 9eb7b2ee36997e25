package io.maskwright.core.masking;

import io.maskwright.core.plumbing.Digest;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The users' own algorithms, from the jars in a workspace. They are loaded once, when first asked for. */
public final class Plugins {
    private static final String FOLDER = "algorithms";
    private static final Pattern NAME = Pattern.compile("[A-Za-z]\\w{0,63}");

    private static @Nullable Path folder;
    private static @Nullable Plugins loaded;

    private final List<Algorithm> algorithms = new ArrayList<>();
    private final List<Path> jars = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    private Plugins() {}

    /** A process has the plug-ins of one workspace: the last that it opened. */
    public static synchronized void useWorkspace(Path workspaceFolder) {
        Path wanted = workspaceFolder.resolve(FOLDER);
        if (!wanted.equals(folder)) {
            folder = wanted;
            loaded = null;
        }
    }

    /** For a process without a workspace, which was sent another one's {@link #jars}. */
    public static synchronized void useJars(List<Path> sent) {
        loaded = new Plugins();
        sent.forEach(loaded::load);
    }

    /** In the order in which they are loaded. */
    public static List<Path> jars() {
        return List.copyOf(current().jars);
    }

    /** A sentence for each jar or algorithm that was left out. */
    public static List<String> problems() {
        return List.copyOf(current().problems);
    }

    static List<Algorithm> algorithms() {
        return Collections.unmodifiableList(current().algorithms);
    }

    private static synchronized Plugins current() {
        if (loaded == null) {
            loaded = new Plugins();
            if (folder != null && Files.isDirectory(folder)) {
                loaded.loadAll(folder);
            }
        }
        return loaded;
    }

    private void loadAll(Path parent) {
        try (Stream<Path> files = Files.list(parent)) {
            files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .forEach(this::load);
        } catch (IOException e) {
            problems.add("The folder " + parent + " cannot be read. Check its permissions.");
        }
    }

    private void load(Path jar) {
        jars.add(jar);
        try {
            String digest = Digest.of(Files.readAllBytes(jar));
            // The loader stays open for as long as its algorithms are in use.
            ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, Plugins.class.getClassLoader());
            List<Algorithm> found = ServiceLoader.load(CustomAlgorithm.class, loader).stream()
                    .map(provider -> Plugin.describe(provider, digest))
                    .toList();
            if (found.isEmpty()) {
                problems.add(jar + " holds no algorithm. List its class in META-INF/services/"
                        + CustomAlgorithm.class.getName() + ".");
            }
            found.forEach(algorithm -> add(algorithm, jar));
        } catch (IOException | RuntimeException | ServiceConfigurationError | LinkageError e) {
            // No value has reached the plug-in yet, so the message is safe to show.
            problems.add(jar + " cannot be loaded (" + e + "). Build it for Java 17, with all that it needs inside.");
        }
    }

    private void add(Algorithm algorithm, Path jar) {
        String name = algorithm.name();
        boolean taken = Synonyms.isReserved(name)
                || Stream.concat(Catalog.ALGORITHMS.stream(), algorithms.stream())
                        .anyMatch(other -> other.name().equalsIgnoreCase(name));
        if (taken || !NAME.matcher(name).matches()) {
            problems.add(jar + " names an algorithm \"" + name + "\", which "
                    + (taken ? "is taken" : "is not a word of up to 64 letters, digits and underscores")
                    + ". Rename it.");
        } else {
            algorithms.add(algorithm);
        }
    }
}
