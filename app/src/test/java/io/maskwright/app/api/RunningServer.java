package io.maskwright.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.app.api.keys.ApiKeys;
import io.maskwright.app.api.keys.Scope;
import io.maskwright.core.execution.Maskwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A server in this process, with a workspace of its own, and a client that holds a key of every scope. */
public final class RunningServer implements AutoCloseable {
    public static final String MASKING_KEY = "5a".repeat(32);

    private final Maskwright maskwright;
    private final ApiServer server;
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final ApiClient client;

    public RunningServer(Path workspace, ServerSettings settings) {
        this(Map.of("MASKWRIGHT_HOME", workspace.toString(), "MASKWRIGHT_KEY", MASKING_KEY), settings);
    }

    public RunningServer(Map<String, String> environment, ServerSettings settings) {
        maskwright = Maskwright.open(environment);
        server = new ApiServer(maskwright, settings, log::add);
        client = clientWith(Scope.values());
    }

    public Maskwright maskwright() {
        return maskwright;
    }

    public ApiServer server() {
        return server;
    }

    public ApiClient client() {
        return client;
    }

    public ApiClient clientWith(Scope... scopes) {
        return new ApiClient(
                server.url(),
                new ApiKeys(maskwright.workspace())
                        .create("test", List.of(scopes))
                        .token());
    }

    /** Also requires that no request met a fault of the server. */
    @Override
    public void close() {
        server.close();
        maskwright.close();
        assertThat(log).isEmpty();
    }

    /** Plain HTTP on a free port of this computer. */
    static ServerSettings local(Map<String, Path> mounts, List<Path> dataFolders) {
        return new ServerSettings(
                ServerSettings.LOOPBACK,
                0,
                null,
                mounts,
                dataFolders,
                List.of(),
                false,
                ServerSettings.DEFAULT_CAPACITY);
    }
}
