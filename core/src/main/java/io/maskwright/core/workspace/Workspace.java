package io.maskwright.core.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/**
 * What Maskwright remembers between runs: executions, earlier versions of jobs, and the documents of its library.
 * Any number of threads and processes may
 * use one workspace at once.
 */
public final class Workspace implements AutoCloseable {
    private final Folder folder;
    private final Database database;
    private final Executions executions;

    private Workspace(Map<String, String> environment) {
        folder = Folder.locate(environment, System.getProperty("os.name"));
        database = new Database(folder);
        executions = new Executions(database, new Locks(folder), folder.path());
    }

    /** Touches no file: each is made when something is first written to it. */
    public static Workspace open(Map<String, String> environment) {
        return new Workspace(environment);
    }

    public Path folder() {
        return folder.path();
    }

    /** A file of the workspace that another program writes. It is made, for its owner alone, unless it exists. */
    public Path file(String name) {
        try {
            return folder.ensureFile(name);
        } catch (IOException e) {
            throw folder.unusable();
        }
    }

    public Executions executions() {
        return executions;
    }

    public Archive archive() {
        return new Archive(database);
    }

    public AuditLog audit() {
        return new AuditLog(database);
    }

    public JobVersions jobVersions() {
        return new JobVersions(folder);
    }

    @Override
    public void close() {
        database.close();
    }
}
