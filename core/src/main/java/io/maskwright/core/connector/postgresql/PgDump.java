package io.maskwright.core.connector.postgresql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.DatabaseFailure;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Runs {@code pg_dump --schema-only}, the one faithful account of a database's structure. */
record PgDump(Access access, int serverVersion) {
    /** The driver's properties, and the variables in which libpq takes the same. */
    private static final Map<String, String> VARIABLES = Map.of(
            "PGHOST",
            "PGHOST",
            "PGPORT",
            "PGPORT",
            "PGDBNAME",
            "PGDATABASE",
            "user",
            "PGUSER",
            "password",
            "PGPASSWORD",
            "sslmode",
            "PGSSLMODE",
            "sslrootcert",
            "PGSSLROOTCERT",
            "sslcert",
            "PGSSLCERT",
            "sslkey",
            "PGSSLKEY",
            "ApplicationName",
            "PGAPPNAME");

    String run(List<String> selection) {
        List<String> command = new ArrayList<>(List.of(
                "pg_dump",
                "--schema-only",
                "--no-owner",
                "--no-acl",
                "--no-subscriptions",
                "--no-tablespaces",
                "--no-security-labels",
                "--quote-all-identifiers",
                "--no-password",
                "--encoding=UTF8",
                "--lock-wait-timeout=" + Access.LOCK_WAIT.toMillis()));
        command.addAll(selection);
        ProcessBuilder builder = new ProcessBuilder(command);
        configure(builder.environment());
        Process process;
        try {
            process = builder.start();
        } catch (IOException missing) {
            throw failure("pg_dump is not on the PATH");
        }
        Runnable stop = process::destroy;
        access.cancellation().addListener(stop);
        try {
            CompletableFuture<String> errors = CompletableFuture.supplyAsync(() -> text(process.getErrorStream()));
            String script = text(process.getInputStream());
            int status = process.onExit().join().exitValue();
            access.cancellation().check();
            if (status != 0) {
                // It reads no rows, so its errors hold no values.
                if (errors.join().contains(PostgresErrors.LOCKS_SETTING)) {
                    throw new DatabaseFailure(
                            DatabaseFailure.Kind.OTHER,
                            "The source's structure cannot be read. " + PostgresErrors.TOO_MANY_LOCKS);
                }
                String cause = errors.join().lines().findFirst().orElse("exit status " + status);
                throw failure(
                        cause.contains("version mismatch")
                                ? "the pg_dump on the PATH is older than the server"
                                : "it failed (" + cause + ")");
            }
            // On Windows it prints each line feed with a carriage return, also within a function's body or a default.
            return script.replace(System.lineSeparator(), "\n");
        } finally {
            access.cancellation().removeListener(stop);
        }
    }

    private void configure(Map<String, String> environment) {
        // Variables such as PGSERVICE or PGHOSTADDR could send it to another server than the job's.
        environment.keySet().removeIf(name -> name.startsWith("PG") && !name.equals("PGPASSFILE"));
        Properties properties = PostgresDialect.properties(access);
        if (Boolean.parseBoolean(properties.getProperty("ssl"))) {
            environment.put("PGSSLMODE", "verify-full");
        }
        VARIABLES.forEach((property, variable) -> {
            if (properties.getProperty(property) != null) {
                environment.put(
                        variable,
                        properties.getProperty(property).replaceAll(variable.equals("PGHOST") ? "[\\[\\]]" : "^", ""));
            }
        });
        if (access.endpoint().connectsIsolated()) {
            // Where these are empty, libpq falls back on the files in the home folder.
            String nowhere = Path.of(System.getProperty("java.io.tmpdir"), "absent-" + UUID.randomUUID())
                    .toString();
            Stream.of("PGPASSFILE", "PGSSLCERT", "PGSSLKEY", "KRB5CCNAME", "KRB5_CLIENT_KTNAME")
                    .filter(name -> !name.startsWith("PGSSL")
                            || environment.getOrDefault(name, "").isEmpty())
                    .forEach(name -> environment.put(name, nowhere));
        }
        environment.put("LC_MESSAGES", "C");
    }

    private static String text(InputStream stream) {
        try (stream) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private DatabaseFailure failure(String cause) {
        return new DatabaseFailure(
                DatabaseFailure.Kind.OTHER,
                "The target lacks the job's tables, and creating them needs pg_dump, but " + cause
                        + ". Install the client programs of PostgreSQL " + serverVersion
                        + " or later (postgresql-client) and let the source's user read every"
                        + " table, or create the tables in the target yourself.");
    }
}
