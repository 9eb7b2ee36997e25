package io.maskwright.core.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A throwaway MariaDB server on loopback. Its databases are used by {@code steward}, who has no global privilege. */
public final class MariaServer implements Server {
    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static MariaServer shared;

    private final Path folder;
    private final int port;
    private Process process;

    public MariaServer(Path parent) {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
            folder = Files.createTempDirectory(parent, "maskwright-mariadb");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Programs.run(
                "",
                command(
                        "mariadb-install-db",
                        settings(),
                        "--auth-root-authentication-method=normal",
                        "--skip-test-db"));
        start();
        admin("CREATE USER steward@'127.0.0.1'; GRANT ALL ON `db%`.* TO steward@'127.0.0.1'");
    }

    /** The server of all tests that do not stop it. */
    public static synchronized MariaServer shared() {
        if (shared == null) {
            shared = new MariaServer(TEMPORARY);
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    @Override
    public void start() {
        Path socket = folder.resolve("socket");
        try {
            Files.deleteIfExists(socket);
            process = new ProcessBuilder(command(
                            "mariadbd",
                            settings(),
                            "--port=" + port,
                            "--bind-address=127.0.0.1",
                            "--socket=" + socket,
                            "--skip-name-resolve"))
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("log").toFile())
                    .start();
            while (process.isAlive() && !Files.exists(socket)) {
                Thread.sleep(20);
            }
        } catch (IOException | InterruptedException error) {
            throw new IllegalStateException(error);
        }
    }

    @Override
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
        Programs.run("", List.of("rm", "-rf", folder.toString()));
    }

    private List<String> settings() {
        return List.of(
                "--no-defaults",
                "--datadir=" + folder.resolve("data"),
                // A server that starts removes the temporary tables that it finds, whoever made them.
                "--tmpdir=" + folder,
                "--user=" + System.getProperty("user.name"),
                // A commit reaches the operating system, so it survives a kill, but does not wait for the disk.
                "--innodb-flush-log-at-trx-commit=2",
                "--debug-no-sync",
                "--innodb-flush-method=nosync",
                "--innodb-log-file-size=16M");
    }

    @Override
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
