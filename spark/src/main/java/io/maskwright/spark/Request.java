package io.maskwright.spark;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Reader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;

/**
 * The application that Maskwright asks for. A text is empty where it leaves the choice to Spark.
 *
 * @param tasks how many may run at once, which is how the job's connection limits are kept
 * @param entry the class that does a task's work
 * @param jars the files to bring to each executor, of which those named *.jar are that class's class path
 */
record Request(
        String name,
        String master,
        String secret,
        String driverHost,
        String executorMemory,
        int tasks,
        String entry,
        List<Path> jars) {
    static final String PROTOCOL = "1";

    private static final int TRIES = 4;
    private static final Pattern LOCAL = Pattern.compile("local(?:\\[(\\*|\\d+)])?");

    /** A crash report or a core dump would hold row values. */
    private static final String EXECUTOR_OPTIONS =
            " -Dfile.encoding=UTF-8 -XX:+SuppressFatalErrorMessage -XX:-CreateCoredumpOnCrash -XX:-HeapDumpOnOutOfMemoryError";

    static Request of(List<String> fields) {
        return new Request(
                fields.get(0),
                fields.get(1),
                fields.get(2),
                fields.get(3),
                fields.get(4),
                Integer.parseInt(fields.get(5)),
                fields.get(6),
                fields.stream().skip(7).map(Path::of).toList());
    }

    /** The site's own settings, and over them those that the job or its safety decide. */
    SparkConf configuration() throws IOException, URISyntaxException {
        Path ownJar = Path.of(Request.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        // The driver's page asks for no login, and can stop tasks.
        SparkConf conf = new SparkConf(false).set("spark.ui.enabled", "false");
        siteSettings(ownJar)
                .forEach((key, value) ->
                        conf.set(key.toString(), value.toString().strip()));
        conf.setAppName(name)
                .setMaster(limitedMaster())
                .setJars(new String[] {ownJar.toUri().toString()})
                .set("spark.plugins", besides(conf.get("spark.plugins", ""), Relay.class))
                .set("spark.extraListeners", besides(conf.get("spark.extraListeners", ""), ExecutorCount.class))
                .set("spark.cores.max", String.valueOf(Math.min(tasks, conf.getInt("spark.cores.max", tasks))))
                .set("spark.task.cpus", "1")
                .set("spark.dynamicAllocation.enabled", "false")
                .set(
                        "spark.executor.extraJavaOptions",
                        conf.get("spark.executor.extraJavaOptions", "") + EXECUTOR_OPTIONS);
        if (!driverHost.isEmpty()) {
            conf.set("spark.driver.host", driverHost);
        }
        if (!executorMemory.isEmpty()) {
            conf.set("spark.executor.memory", executorMemory);
        }
        if (!secret.isEmpty()) {
            conf.set("spark.authenticate.secret", secret);
        }
        // Without a cluster, Spark makes up a secret itself.
        if (!secret.isEmpty() || LOCAL.matcher(master).matches()) {
            conf.set("spark.authenticate", "true")
                    .set(
                            "spark.network.crypto.enabled",
                            String.valueOf(!conf.getBoolean("spark.ssl.rpc.enabled", false)))
                    .set("spark.network.crypto.saslFallback", "false");
        }
        return conf;
    }

    private static String besides(String others, Class<?> own) {
        return others.isEmpty() ? own.getName() : others + "," + own.getName();
    }

    /** Without a cluster, the master's name says how many tasks run at once, and how often each is tried. */
    private String limitedMaster() {
        Matcher local = LOCAL.matcher(master);
        if (!local.matches()) {
            return master;
        }
        String threads = requireNonNullElse(local.group(1), "1");
        int wanted = threads.equals("*") ? Runtime.getRuntime().availableProcessors() : Integer.parseInt(threads);
        return "local[" + Math.min(wanted, tasks) + "," + TRIES + "]";
    }

    private static Properties siteSettings(Path ownJar) throws IOException {
        Path file = Optional.ofNullable(System.getenv("SPARK_CONF_DIR"))
                .map(Path::of)
                .orElse(ownJar.resolveSibling("conf"))
                .resolve("spark-defaults.conf");
        Properties settings = new Properties();
        if (Files.exists(file)) {
            try (Reader text = Files.newBufferedReader(file)) {
                settings.load(text);
            }
        }
        return settings;
    }

    @Override
    public String toString() {
        return name;
    }
}
