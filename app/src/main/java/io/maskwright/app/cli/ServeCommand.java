package io.maskwright.app.cli;

import io.maskwright.app.api.ApiServer;
import io.maskwright.app.api.ServerSettings;
import io.maskwright.app.api.http.Routes;
import io.maskwright.app.api.keys.ApiKeys;
import io.maskwright.core.job.Passwords;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves the REST API until it is stopped.")
final class ServeCommand implements Subcommand {
    private static final int LAST_PORT = 65_535;

    @Option(names = "--port", paramLabel = "N", description = "Default: 8080. 0 takes any free port.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen. Default: 127.0.0.1. Any address but loopback needs TLS.")
    String host = ServerSettings.LOOPBACK;

    @Option(
            names = "--tls-keystore",
            paramLabel = "FILE",
            description = "A PKCS #12 file with the server's key and certificate.")
    @Nullable
    Path keyStore;

    @Option(
            names = "--tls-password-from",
            paramLabel = "FROM",
            description = "Its password: env:NAME, file:PATH or secret:NAME.")
    @Nullable
    String keyStorePassword;

    @Option(
            names = "--mount",
            paramLabel = "NAME=DIR",
            description = "A folder to stage in, which answers to this mountName. Repeat it for several.")
    List<String> mounts = new ArrayList<>();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "A folder in which requests may name SQLite and CSV files. Repeat it for several.")
    List<Path> dataFolders = new ArrayList<>();

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description =
                    "A Spark cluster that jobs may run on, and so hand their passwords to. Repeat it for several.")
    List<String> sparkMasters = new ArrayList<>();

    @Option(names = "--replace", description = "Lets every job replace the rows of its target, as Delphix does.")
    boolean replace;

    @Option(
            names = "--executions",
            paramLabel = "N",
            description = "How many run at once; the rest wait their turn. Default: 2.")
    int capacity = ServerSettings.DEFAULT_CAPACITY;

    record ServerJson(String url, String docs) {}

    @Override
    public int execute(Context context) {
        try (ApiServer server = new ApiServer(context.maskwright(), settings(context), context.output()::message)) {
            ServerJson where = new ServerJson(server.url(), server.url() + Routes.DOCS);
            context.foreground().untilStopped(() -> {
                context.output()
                        .result(
                                () -> where,
                                () -> "Listening at " + where.url() + ". The API is described at " + where.docs());
                if (new ApiKeys(context.maskwright().workspace()).list().isEmpty()) {
                    context.output()
                            .message(
                                    "Requests need a key, and there is none yet. Make one with: maskwright api-key create NAME");
                }
            });
        }
        return ExitStatus.DONE;
    }

    private ServerSettings settings(Context context) {
        if (port < 0 || port > LAST_PORT) {
            throw new UsageException("--port must be between 0 and " + LAST_PORT + ".");
        }
        if (capacity < 1) {
            throw new UsageException("--executions must be at least 1.");
        }
        Arguments.filled("--host", host);
        return new ServerSettings(
                host,
                port,
                tls(context),
                mountFolders(),
                dataFolders.stream().map(folder -> existing("--data", folder)).toList(),
                sparkMasters,
                replace,
                capacity);
    }

    private ServerSettings.@Nullable Tls tls(Context context) {
        if (keyStore == null) {
            if (keyStorePassword != null) {
                throw new UsageException("--tls-password-from needs --tls-keystore.");
            }
            return null;
        }
        String password = keyStorePassword == null
                ? ""
                : context.library().safe().passwords().fetch(Passwords.reference(keyStorePassword, Path.of("")));
        return new ServerSettings.Tls(keyStore, password);
    }

    private Map<String, Path> mountFolders() {
        Map<String, Path> folders = new LinkedHashMap<>();
        for (String mount : mounts) {
            String[] nameAndFolder = mount.split("=", 2);
            if (nameAndFolder.length < 2 || nameAndFolder[0].isBlank() || nameAndFolder[1].isBlank()) {
                throw new UsageException("--mount takes a name and a folder, as in: --mount staging_area=/mnt/staging");
            }
            if (folders.put(nameAndFolder[0], existing("--mount", Path.of(nameAndFolder[1]))) != null) {
                throw new UsageException(
                        "--mount gives the name " + nameAndFolder[0] + " twice. Give each folder its own.");
            }
        }
        return folders;
    }

    private static Path existing(String option, Path folder) {
        try {
            if (!folder.toString().isEmpty() && Files.isDirectory(folder)) {
                return folder.toRealPath();
            }
        } catch (IOException unreadable) {
            throw new UsageException(option + ": the folder " + folder + " cannot be read. Check its permissions.");
        }
        throw new UsageException(option + ": there is no folder " + folder + ". Create it, or mount the share first.");
    }
}
