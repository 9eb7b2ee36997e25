package io.maskwright.core.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A throwaway MariaDB server on loopback. Its databases are used by {@code steward}, who has no global privilege. */
public final class MariaServer {
    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static MariaServer shared;

    private final int port;

    private MariaServer() throws IOException, InterruptedException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
        Path folder = Files.createTempDirectory("maskwright-mariadb");
        List<String> common = List.of(
                "--no-defaults",
                "--datadir=" + folder.resolve("data"),
                // A server that starts removes the temporary tables that it finds, whoever made them.
                "--tmpdir=" + folder,
                "--user=" + System.getProperty("user.name"),
                "--innodb-flush-log-at-trx-commit=0",
                "--debug-no-sync",
                "--innodb-flush-method=nosync",
                "--innodb-log-file-size=16M");
        Programs.run(
                "",
                command("mariadb-install-db", common, "--auth-root-authentication-method=normal", "--skip-test-db"));
        Path socket = folder.resolve("socket");
        Process server = new ProcessBuilder(command(
                        "mariadbd",
                        common,
                        "--port=" + port,
                        "--bind-address=127.0.0.1",
                        "--socket=" + socket,
                        "--skip-name-resolve"))
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.destroyForcibly().onExit().join();
            Programs.run("", List.of("rm", "-rf", folder.toString()));
        }));
        while (server.isAlive() && !Files.exists(socket)) {
            Thread.sleep(20);
        }
        admin("CREATE USER steward@'127.0.0.1'; GRANT ALL ON `db%`.* TO steward@'127.0.0.1'");
    }

    public static synchronized MariaServer shared() {
        try {
            shared = shared == null ? new MariaServer() : shared;
            return shared;
        } catch (IOException | InterruptedException error) {
            throw new IllegalStateException(error);
        }
    }

    public MariaDatabaseUnderTest database() {
        String name = "db" + NUMBERS.incrementAndGet();
        admin("CREATE DATABASE " + name + " CHARACTER SET utf8mb4");
        return new MariaDatabaseUnderTest(this, name);
    }

    public int port() {
        return port;
    }

    public String admin(String sql) {
        return client("mariadb", "root", sql, "-BN").strip();
    }

    String client(String program, String user, String input, String... options) {
        return Programs.run(
                input,
                command(
                        program,
                        List.of(
                                "--no-defaults",
                                "-h127.0.0.1",
                                "-P" + port,
                                "-u" + user,
                                "--default-character-set=utf8mb4"),
                        options));
    }

    private static List<String> command(String program, List<String> common, String... options) {
        return Stream.of(Stream.of(program), common.stream(), Stream.of(options))
                .flatMap(part -> part)
                .toList();
    }
}
