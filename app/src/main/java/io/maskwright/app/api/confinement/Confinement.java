package io.maskwright.app.api.confinement;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobEngine;
import io.maskwright.core.job.SubsetStart;
import io.maskwright.core.library.Engine;
import io.maskwright.core.library.JobEndpoints;
import io.maskwright.core.library.Library;
import io.maskwright.core.masking.Algorithms;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a request from making the server read its own environment, secrets or files, or write outside its folders. */
public final class Confinement {
    /** SQLite runs inside the server. Its driver adds the last two, as statements of its own. */
    private static final Pattern SQLITE_FILE_ACCESS =
            Pattern.compile("(?i)\\b(ATTACH|VACUUM|PRAGMA|load_extension)\\b|^\\W*+(BACKUP|RESTORE)");

    private final Library library;
    private final Folders folders;
    private final Logins logins;
    private final List<String> sparkMasters;

    public Confinement(Library library, Folders folders, List<String> sparkMasters) {
        this.library = library;
        this.folders = folders;
        this.logins = new Logins(folders);
        this.sparkMasters = sparkMasters;
    }

    public Folders folders() {
        return folders;
    }

    public Logins logins() {
        return logins;
    }

    /** For the body of any resource, at any depth. */
    public static void requireNoReference(JsonNode body) {
        if (body.findValues(Engine.PASSWORD_FROM).stream().anyMatch(reference -> !reference.isNull())) {
            throw new FieldProblem(
                    Engine.PASSWORD_FROM,
                    "password_from: a request may not name the server's variables, files or secrets. Send \"password\", which is stored encrypted.");
        }
    }

    /** The folder that answers to a share: one that the server was started with, or where the system has mounted it. */
    public Optional<Path> folderOf(Share share) {
        return folders.mountNamed(share.mountName())
                .or(() -> Optional.of(share.mountPath())
                        .filter(path -> share.local() && folders.hold(path))
                        .map(Path::of))
                .or(() -> share.folderAmong(Share.mounted(Share.SYSTEM_TABLE)));
    }

    public boolean mayStageIn(String path) {
        return folders.hold(path)
                || Share.mounted(Share.SYSTEM_TABLE).stream()
                        .anyMatch(share -> share.folder().toString().equals(path));
    }

    /** The mask that a rule means. Any file that it names is checked before it is opened. */
    public Mask mask(String field, String algorithm, Map<String, String> parameters, @Nullable String dateFormat) {
        Map<String, String> confined = confined(field, algorithm, parameters);
        try {
            return Algorithms.resolve(algorithm, confined, dateFormat);
        } catch (MaskwrightException unknown) {
            throw new FieldProblem(field, field + ": " + unknown.getMessage());
        }
    }

    /** Checks the files and statements of a job, but for its mount, which may be mounted later. */
    public void requireConfined(Job job) {
        logins.requireInFolders("source", job.connector().source());
        Endpoint store = job.restartability().dataSource();
        if (store != null) {
            logins.requireInFolders("restartability.data_source", store);
        }
        Endpoint target = job.connector().givenTarget();
        if (target != null) {
            logins.requireInFolders("target", target);
        }
        requireNoFileAccess(
                "after_sql", requireNonNullElse(target, job.connector().source()), job.afterSql().stream());
        requireNoFileAccess(
                "subset",
                job.connector().source(),
                job.subset().stream().map(SubsetStart::where).filter(Objects::nonNull));
        job.dataInfo().stream()
                .flatMap(entry -> entry.maskingInventory().stream())
                .forEach(rule -> confined(rule.fieldName(), rule.algorithmName(), rule.parameters()));
    }

    /**
     * Checks a job just before it connects, whoever made it: the folders, the links in them and the library may have
     * changed since it was accepted.
     */
    public void requireRunnable(Request request) {
        Job job = request.job().with(request.options());
        requireConfined(job);
        requireMount(job);
        job.engines().stream()
                .filter(JobEngine.Spark.class::isInstance)
                .map(JobEngine.Spark.class::cast)
                .forEach(this::requireTrusted);
        requireCurrentPasswords(job, request.jobFile());
    }

    public void requireMount(Job job) {
        if (job.mount() != null && !mayStageIn(job.mount().path())) {
            throw new FieldProblem(
                    "mount",
                    "The mount " + job.mount().path()
                            + " is outside the folders that the server was started with. Start it with --mount NAME=DIR.");
        }
    }

    /** The parameters with the full path of each file that they name. */
    public Map<String, String> confined(String field, String algorithm, Map<String, String> parameters) {
        return Algorithms.withPaths(algorithm, parameters, path -> folders.locate(field + ".parameters", path));
    }

    /** The words count inside strings too, which no quoting can then get around. */
    private static void requireNoFileAccess(String field, Endpoint database, Stream<String> statements) {
        if (!Connectors.of(database).loginForm().logsIn() && statements.anyMatch(SQLITE_FILE_ACCESS.asPredicate())) {
            throw new FieldProblem(
                    field,
                    field + ": through the API, SQL for a SQLite database may not hold the words ATTACH, VACUUM,"
                            + " PRAGMA or load_extension, or start with BACKUP or RESTORE, since those reach the server's files.");
        }
    }

    /** A cluster is handed the databases' passwords and the job's keys, and its answers are run as Java objects. */
    private void requireTrusted(JobEngine.Spark spark) {
        boolean inThisProcess = spark.master().startsWith("local") && spark.driverHost() == null;
        if (!inThisProcess && !sparkMasters.contains(spark.master())) {
            throw new UsageException("The server does not trust " + spark.label()
                    + " with its passwords. Start it with: --spark " + spark.master());
        }
    }

    /** An old execution may name a secret that has since been given to another server's login. */
    private void requireCurrentPasswords(Job job, @Nullable String jobFile) {
        Optional<Job> saved = library.jobs().files().stream()
                .filter(file -> file.toString().equals(jobFile))
                .findFirst()
                .map(file -> library.jobs().describe(file).job());
        boolean databases = JobEndpoints.all(job)
                .filter(endpoint -> endpoint.passwordFrom() != null)
                .allMatch(endpoint -> saved.stream().flatMap(JobEndpoints::all).anyMatch(endpoint::equals)
                        || library.connectors().matching(endpoint).isPresent());
        boolean engines = job.engines().stream()
                .filter(engine -> engine.passwordFrom() != null)
                .allMatch(engine -> saved.filter(now -> now.engines().contains(engine))
                                .isPresent()
                        || library.engines().inJob(library.engines().list()).contains(engine));
        if (!databases || !engines) {
            throw new UsageException(
                    "This execution logs in as no saved job, connector or engine does any longer, so the server"
                            + " will not fetch its passwords. Start the job again, or use the command line.");
        }
    }
}
