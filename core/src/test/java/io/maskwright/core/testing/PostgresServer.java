package io.maskwright.core.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A throwaway server on loopback. Its databases belong to {@code steward}, who is no superuser. */
public final class PostgresServer implements Server {
    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static PostgresServer shared;

    private final Path folder;
    private final int port;

    private PostgresServer(Path parent) {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
            folder = Files.createTempDirectory(parent, "maskwright-postgres");
            if (ROOT) {
                Files.setOwner(
                        folder,
                        folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** The server of all tests that do not stop or replicate it. */
    public static synchronized PostgresServer shared() {
        if (shared == null) {
            shared = create();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    public static PostgresServer create() {
        return create(TEMPORARY);
    }

    public static PostgresServer create(Path parent) {
        PostgresServer server = new PostgresServer(parent);
        server.asOwner(
                "initdb", "-D", server.data(), "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "-N");
        try {
            Path rules = Path.of(server.data(), "pg_hba.conf");
            Files.writeString(rules, "host all guarded,swept 127.0.0.1/32 scram-sha-256\n" + Files.readString(rules));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        server.start();
        server.admin(
                "postgres",
                "CREATE ROLE steward LOGIN; CREATE ROLE guarded LOGIN PASSWORD 'right-horse' IN ROLE steward");
        return server;
    }

    /** A physical copy: a standby that follows this server, or a clone that goes its own way. */
    public PostgresServer copy(boolean standby) {
        PostgresServer copy = new PostgresServer(TEMPORARY);
        asOwner(
                "pg_basebackup",
                "-h",
                "127.0.0.1",
                "-p",
                "" + port,
                "-U",
                "postgres",
                "-D",
                copy.data(),
                "-c",
                "fast",
                "-N",
                standby ? "-R" : "-w");
        copy.start();
        return copy;
    }

    @Override
    public PostgresDatabaseUnderTest database() {
        return database("");
    }

    public PostgresDatabaseUnderTest database(String options) {
        String name = "db" + NUMBERS.incrementAndGet();
        admin("postgres", "CREATE DATABASE " + name + " OWNER steward " + options);
        return new PostgresDatabaseUnderTest(this, name);
    }

    public int port() {
        return port;
    }

    public String admin(String database, String sql) {
        return client("psql", "postgres", database, sql, "-XqAt", "-v", "ON_ERROR_STOP=1")
                .strip();
    }

    String client(String program, String user, String database, String input, String... options) {
        return Programs.run(
                input,
                Stream.concat(
                                Stream.of(program, "-h", "127.0.0.1", "-p", "" + port, "-U", user, "-d", database),
                                Stream.of(options))
                        .toList());
    }

    @Override
    public void start() {
        asOwner(
                "pg_ctl",
                "-D",
                data(),
                "-l",
                folder.resolve("log").toString(),
                "-w",
                "-o",
                "-p " + port + " -h 127.0.0.1 -k " + folder + " -c fsync=off -c autovacuum=off",
                "start");
    }

    /** Stops without a checkpoint, as a crash does. */
    public void crash() {
        asOwner("pg_ctl", "-D", data(), "-m", "immediate", "-w", "stop");
    }

    @Override
    public void kill() {
        try {
            Path lock = Path.of(data(), "postmaster.pid");
            Optional<ProcessHandle> postmaster = Files.exists(lock)
                    ? ProcessHandle.of(Long.parseLong(Files.readAllLines(lock).get(0)))
                    : Optional.empty();
            List<ProcessHandle> processes = postmaster.stream()
                    .flatMap(first -> Stream.concat(Stream.of(first), first.children()))
                    .toList();
            processes.forEach(ProcessHandle::destroyForcibly);
            // Where nothing reaps them they stay listed, and so their locks would look held.
            while (processes.stream()
                    .anyMatch(process -> process.info().command().isPresent())) {
                Thread.yield();
            }
            Files.deleteIfExists(lock);
            Files.deleteIfExists(folder.resolve(".s.PGSQL." + port + ".lock"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    @Override
    public void close() {
        crash();
        Programs.run("", List.of("rm", "-rf", folder.toString()));
    }

    private String data() {
        return folder.resolve("data").toString();
    }

    /** PostgreSQL refuses to run as root. */
    private void asOwner(String... command) {
        Programs.run(
                "",
                Stream.concat(ROOT ? Stream.of("runuser", "-u", "postgres", "--") : Stream.empty(), Stream.of(command))
                        .toList());
    }
}
