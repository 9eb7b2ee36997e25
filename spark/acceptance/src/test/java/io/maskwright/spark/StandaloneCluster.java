package io.maskwright.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.maskwright.core.testing.Workbench;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real master and its workers on loopback, started from the add-on's jars, with a secret and encryption. */
final class StandaloneCluster implements AutoCloseable {
    static final Path ADD_ON = Path.of("../target/add-on").toAbsolutePath().normalize();
    static final String SECRET = "heron-cluster-secret";

    /** These processes live for seconds, so compiling their code well would not pay. */
    static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    private final Path home;
    private final int port = freePort();
    private final List<Process> processes = new ArrayList<>();

    StandaloneCluster(Path home) throws IOException {
        this.home = Files.createDirectories(home);
        Files.createSymbolicLink(home.resolve("jars"), ADD_ON.resolve("jars"));
        Files.writeString(
                Files.createDirectory(home.resolve("conf")).resolve("spark-defaults.conf"),
                "spark.authenticate true\nspark.authenticate.secret " + SECRET
                        + "\nspark.network.crypto.enabled true\nspark.master.rest.enabled false\n");
        start("master", "master.Master", "--host", "127.0.0.1", "--port", "" + port, "--webui-port", "0");
    }

    String master() {
        return "spark://127.0.0.1:" + port;
    }

    /** Spark starts a speculative task only on a host of another name, so each worker has its own for loopback. */
    Process startWorker(String host) throws IOException {
        return start(
                host,
                "worker.Worker",
                "--host",
                host,
                "--cores",
                "1",
                "--memory",
                "1g",
                "--webui-port",
                "0",
                "--work-dir",
                home.resolve("work-" + host).toString(),
                master());
    }

    void awaitMaster() {
        awaitLog("master", "New state: ALIVE");
    }

    void awaitWorker(String host) {
        awaitLog(host, "Successfully registered with master");
    }

    /** What the master, the workers and their executors have logged. */
    String logs() {
        return Workbench.filesIn(home, file -> file.toString().matches(".*(\\.log|stderr|stdout)"));
    }

    /** As when its computer loses power: its executors go with it. */
    static void kill(Process process) {
        List<ProcessHandle> executors = process.descendants().toList();
        process.destroyForcibly();
        executors.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    @Override
    public void close() {
        processes.forEach(StandaloneCluster::kill);
        home.resolve("jars").toFile().delete();
    }

    private void awaitLog(String name, String words) {
        await().atMost(Duration.ofMinutes(3))
                .untilAsserted(
                        () -> assertThat(home.resolve(name + ".log")).content().contains(words));
    }

    private Process start(String name, String role, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(QUICK.split(" ")));
        command.addAll(List.of(
                "-Xmx256m",
                "-Djava.io.tmpdir=" + home,
                "-cp",
                home.resolve("jars") + "/*",
                "org.apache.spark.deploy." + role));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", home.toString(), "SPARK_SCALA_VERSION", "2.13", "SPARK_LOCAL_IP", "127.0.0.1"));
        Process process = builder.start();
        processes.add(process);
        return process;
    }

    private static int freePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }
}
