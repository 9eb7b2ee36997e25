package io.maskwright.core.workspace;

import java.nio.file.Path;
import java.util.Map;

/**
 * What Maskwright remembers between runs: the masking key, the executions and earlier versions of jobs. Any number of threads and processes may
 * use one workspace at once.
 */
public final class Workspace implements AutoCloseable {
    private final Map<String, String> environment;
    private final Folder folder;
    private final Locks locks;
    private final Database database;
    private final Executions executions;

    private Workspace(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
        folder = Folder.locate(environment, System.getProperty("os.name"));
        locks = new Locks(folder);
        database = new Database(folder);
        executions = new Executions(database, locks, folder.path());
    }

    /** Touches no file: each is made when something is first written to it. */
    public static Workspace open(Map<String, String> environment) {
        return new Workspace(environment);
    }

    public Path folder() {
        return folder.path();
    }

    /** {@code MASKWRIGHT_KEY} as it is, if set; otherwise the workspace's own key, which is made on first use. */
    public String maskingKeyHex() {
        String given = environment.get("MASKWRIGHT_KEY");
        return given != null ? given : new KeyFile(folder, locks).readOrCreate();
    }

    public Executions executions() {
        return executions;
    }

    public JobVersions jobVersions() {
        return new JobVersions(folder);
    }

    @Override
    public void close() {
        database.close();
    }
}
