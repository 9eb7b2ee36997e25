package io.maskwright.core.library;

import io.maskwright.core.job.Job;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The workspace's named mounts. A job uses one by holding its path. */
public final class Mounts {
    public static final String PATH_FIELD = "path";

    private final Shelf<Mount> shelf;
    private final SavedJobs jobs;

    Mounts(Workspace workspace, SavedJobs jobs) {
        this.shelf = new Shelf<>(new Document<>(workspace, "mounts.json", Mount[].class), new Mount[0], "mount");
        this.jobs = jobs;
    }

    public Ids ids() {
        return shelf.ids();
    }

    /** In alphabetical order. */
    public List<Mount> list() {
        return shelf.list();
    }

    /**
     * Saves a mount, and updates the jobs that use it.
     *
     * @param previousName null for a new one
     * @throws FieldProblem if the name is taken, or nothing could be staged in the folder
     */
    public Mount save(@Nullable String previousName, String name, String path) {
        shelf.checkName(previousName, name.strip());
        Mount mount = new Mount(name.strip(), usable(path.strip()).toString());
        shelf.find(previousName)
                .ifPresent(
                        old -> jobs.rewrite(job -> uses(job, old) ? job.withMount(new Job.Mount(mount.path())) : job));
        shelf.put(previousName, mount);
        return mount;
    }

    /** Saves a folder that need not be there yet, as a share that is still to be mounted. No job is changed. */
    public void put(@Nullable String previousName, Mount mount) {
        shelf.put(previousName, mount);
    }

    /** A name like this one that no mount has. */
    public String freeName(String wanted) {
        return Names.free(wanted, list());
    }

    public List<Usage> usages(Mount mount) {
        return jobs.usages(job -> uses(job, mount));
    }

    /** Leaves the folder as it is. Refuses while a job uses it, unless a twin of it remains for the job. */
    public void delete(Mount mount) {
        if (list().stream().filter(other -> other.path().equals(mount.path())).count() < 2) {
            Usage.refuseDeleting("The mount \"" + mount.name() + "\"", usages(mount));
        }
        shelf.remove(mount.name());
    }

    private static boolean uses(Job job, Mount mount) {
        return new Job.Mount(mount.path()).equals(job.mount());
    }

    private static Path usable(String path) {
        try {
            Path folder = Path.of(path).normalize();
            if (!folder.isAbsolute()) {
                throw new FieldProblem(PATH_FIELD, "Give the folder's full path.");
            }
            return switch (MountStatus.of(folder).state()) {
                case READY -> folder;
                case WRONG_PERMISSIONS ->
                    throw new FieldProblem(
                            PATH_FIELD,
                            "A mount needs the permissions 700 or 770. Use a folder of its own, and run: chmod 700 "
                                    + folder);
                case MISSING ->
                    throw new FieldProblem(PATH_FIELD, "There is no such folder. Create it, or mount the share first.");
                case READ_ONLY ->
                    throw new FieldProblem(PATH_FIELD, "You may not write to this folder. Ask its owner for access.");
            };
        } catch (InvalidPathException e) {
            throw new FieldProblem(PATH_FIELD, "The path holds a character that this system does not allow.");
        }
    }
}
