package io.maskwright.core.cluster;

import static java.util.Objects.requireNonNullElse;

import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.Loopback;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The folder that holds Spark and its driver program, which the desktop does not come with. */
public final class SparkAddOn {
    public static final String VARIABLE = "MASKWRIGHT_SPARK";

    private static final String JAR = "maskwright-spark.jar";
    private static final String DRIVER_HEAP = "1g";
    private static final long LARGEST_LOG = 8 << 20;
    private static final Duration MASTER_WAIT = Duration.ofSeconds(5);

    /** All that the driver learns of the environment, which may hold keys and passwords. */
    private static final Pattern PASSED_ON = Pattern.compile(
            "(?i)PATH|HOME|USER|USERNAME|LANG|LC_ALL|SystemRoot|SPARK_(CONF_DIR|LOCAL_IP|LOCAL_HOSTNAME|PUBLIC_DNS)");

    private final Workspace workspace;
    private final Map<String, String> environment;
    private final Passwords passwords;

    public SparkAddOn(Workspace workspace, Map<String, String> environment, Passwords passwords) {
        this.workspace = workspace;
        this.environment = environment;
        this.passwords = passwords;
    }

    /** Whether anyone who can log in to this computer could pose as a worker, and be given a task's secrets. */
    public static boolean openToLocalUsers(JobEngine.Spark engine) {
        return engine.password() == null
                && engine.passwordFrom() == null
                && !masters(engine).isEmpty();
    }

    /**
     * Starts a driver, and returns once it has an executor.
     *
     * @param tasks how many may run at once
     * @param entry the class that does a task's work, or empty to run none: a {@code Consumer<UnaryOperator<String>>} that is handed its way to call
     */
    public SparkDriver start(
            JobEngine.Spark engine, String application, int tasks, String entry, Cancellation cancellation) {
        String secret = engine.password(passwords).orElse("");
        boolean here = masters(engine).stream().allMatch(Loopback::is);
        String host = requireNonNullElse(engine.driverHost(), here ? "127.0.0.1" : "");
        if (secret.isEmpty() && !(here && Loopback.is(host))) {
            throw new MaskwrightException("Keys and passwords would cross the network in clear to " + engine.label()
                    + ". Start its master and workers with spark.authenticate, spark.authenticate.secret and"
                    + " spark.network.crypto.enabled, and give that secret as the engine's password.");
        }
        Path jar = jar();
        requireMaster(engine);
        TaskJars jars = new TaskJars();
        try {
            List<String> request = new ArrayList<>(List.of(
                    application,
                    engine.master(),
                    secret,
                    host,
                    requireNonNullElse(engine.executorMemory(), ""),
                    String.valueOf(tasks),
                    entry));
            if (!entry.isEmpty()) {
                jars.gather().forEach(file -> request.add(file.toString()));
            }
            return new SparkDriver(engine, launch(jar, jars.folder(), heap(engine)), jars, log(), cancellation)
                    .connect(request);
        } catch (IOException | UncheckedIOException failure) {
            jars.close();
            throw new MaskwrightException(
                    "Spark's driver cannot be started. Check that the temporary folder has room.");
        }
    }

    private Path jar() {
        Path folder = Optional.ofNullable(environment.get(VARIABLE))
                .filter(given -> !given.isBlank())
                .map(Path::of)
                .orElse(workspace.folder().resolve("spark"));
        if (!Files.isRegularFile(folder.resolve(JAR))) {
            throw new MaskwrightException("Spark is an add-on, and " + folder
                    + " does not hold it. Add it by running, in Maskwright's sources: scripts/add-spark");
        }
        return folder.resolve(JAR).toAbsolutePath();
    }

    /** Without a cluster the tasks run in the driver, where Spark ignores the executors' memory. */
    static String heap(JobEngine.Spark engine) {
        return masters(engine).isEmpty() ? requireNonNullElse(engine.executorMemory(), DRIVER_HEAP) : DRIVER_HEAP;
    }

    private Process launch(Path jar, Path scratch, String heap) throws IOException {

        if (log().toFile().length() > LARGEST_LOG) {
            Files.delete(log());
        }
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + heap,
                        "-XX:+UseSerialGC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-CreateCoredumpOnCrash",
                        // Standard output is for messages alone.
                        "-Xlog:disable",
                        "-XX:+DisplayVMOutputToStderr",
                        "-Dfile.encoding=UTF-8",
                        "-Djava.io.tmpdir=" + scratch,
                        "-jar",
                        jar.toString())
                .directory(scratch.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(log().toFile()));
        builder.environment().putAll(environment);
        builder.environment().keySet().removeIf(PASSED_ON.asMatchPredicate().negate());
        return builder.start();
    }

    private Path log() {
        return workspace.file("spark.log");
    }

    /** Spark takes a minute to say the same. */
    private static void requireMaster(JobEngine.Spark engine) {
        if (!masters(engine).isEmpty() && masters(engine).stream().noneMatch(SparkAddOn::listens)) {
            throw new MaskwrightException("No master answers at " + engine.master()
                    + ". Check that it runs, and use the address at the top of its web page.");
        }
    }

    private static boolean listens(String master) {
        int colon = master.lastIndexOf(':');
        try (Socket socket = new Socket(java.net.Proxy.NO_PROXY)) {
            socket.connect(
                    new InetSocketAddress(master.substring(0, colon), Integer.parseInt(master.substring(colon + 1))),
                    (int) MASTER_WAIT.toMillis());
            return true;
        } catch (IOException silent) {
            return false;
        }
    }

    /** None for a local master. */
    private static List<String> masters(JobEngine.Spark engine) {
        String scheme = "spark://";
        return engine.master().startsWith(scheme)
                ? List.of(engine.master().substring(scheme.length()).split(",", -1))
                : List.of();
    }
}
