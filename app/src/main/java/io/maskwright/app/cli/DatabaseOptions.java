package io.maskwright.app.cli;

import io.maskwright.core.job.DatabaseUrls;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The source and the target of a job that is yet to be made. */
final class DatabaseOptions {
    private static final Path HERE = Path.of("");

    @Option(
            names = "--source",
            paramLabel = "S",
            description = "A JDBC, postgresql:// or mysql:// URL, a SQLite file or a CSV folder.")
    @Nullable
    String source;

    @Option(names = "--target", paramLabel = "T", description = "Where the masked copy goes, in the same forms.")
    @Nullable
    String target;

    @Option(names = "--source-user", paramLabel = "NAME", description = "The source's login.")
    @Nullable
    String sourceUser;

    @Option(names = "--target-user", paramLabel = "NAME", description = "The target's login.")
    @Nullable
    String targetUser;

    @Option(names = "--source-password-from", paramLabel = "FROM", description = "env:NAME, file:PATH or secret:NAME.")
    @Nullable
    String sourcePasswordFrom;

    @Option(names = "--target-password-from", paramLabel = "FROM", description = "env:NAME, file:PATH or secret:NAME.")
    @Nullable
    String targetPasswordFrom;

    @Option(
            names = {"--environment", "--source-environment"},
            paramLabel = "LABEL",
            description = "The source's label. A production database is never written to.")
    @Nullable
    String sourceEnvironment;

    @Option(names = "--target-environment", paramLabel = "LABEL", description = "The target's label.")
    @Nullable
    String targetEnvironment;

    boolean anyGiven() {
        return Stream.of(source, sourceUser, sourcePasswordFrom, sourceEnvironment, target)
                        .anyMatch(Objects::nonNull)
                || describesTarget();
    }

    Job.Endpoints endpoints() {
        if (source == null) {
            throw new UsageException("Name the database to read with --source.");
        }
        if (target == null && describesTarget()) {
            throw new UsageException("The --target-… options need --target.");
        }
        return new Job.Endpoints(
                endpoint("source", source, sourceUser, sourcePasswordFrom, sourceEnvironment),
                target == null ? null : endpoint("target", target, targetUser, targetPasswordFrom, targetEnvironment));
    }

    /** What to tell someone who is about to find her password missing from the job file. */
    static List<String> passwordNotes(Job.Endpoints endpoints) {
        return Stream.concat(
                        passwordNote("source", endpoints.source()), passwordNote("target", endpoints.givenTarget()))
                .toList();
    }

    private boolean describesTarget() {
        return Stream.of(targetUser, targetPasswordFrom, targetEnvironment).anyMatch(Objects::nonNull);
    }

    private static Stream<String> passwordNote(String side, @Nullable Endpoint endpoint) {
        return Stream.ofNullable(endpoint)
                .filter(given -> given.holdsPassword() && given.passwordFrom() == null)
                .map(given -> "The " + side + "'s password is not saved. Add \"password_from\": \"env:NAME\" or"
                        + " \"file:PATH\" to connector." + side + " in the job file.");
    }

    private static Endpoint endpoint(
            String side,
            String url,
            @Nullable String user,
            @Nullable String passwordFrom,
            @Nullable String environment) {
        return new Endpoint(
                DatabaseUrls.toJdbc(url, HERE),
                Arguments.filled("--" + side + "-user", user),
                null,
                passwordFrom == null ? null : reference(side, passwordFrom),
                Arguments.filled("--" + side + "-environment", environment),
                Map.of());
    }

    static String reference(String side, String passwordFrom) {
        try {
            return Passwords.reference(passwordFrom, HERE);
        } catch (UsageException wrong) {
            throw new UsageException("--" + side + "-password-from " + wrong.getMessage());
        }
    }
}
