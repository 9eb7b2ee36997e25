package io.maskwright.core.library;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobDocument;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.problem.FieldProblem;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.problem.UsageException;
import io.maskwright.core.workspace.Document;
import io.maskwright.core.workspace.Subfolder;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Ordinary job files: those in the workspace's folder, and those elsewhere that were opened. Edit one as a {@link JobDocument}. */
public final class SavedJobs {
    private final Subfolder folder;
    private final Document<String[]> external;
    private final Ids ids;
    private final JobNames names = new JobNames(file -> describe(file).name());

    SavedJobs(Workspace workspace) {
        this.folder = new Subfolder(workspace, "jobs");
        this.external = new Document<>(workspace, "opened-jobs.json", String[].class);
        this.ids = new Ids(workspace, "ids-jobs.json");
    }

    /** By the path of each file. */
    public Ids ids() {
        return ids;
    }

    /** Every job's file, without reading any. */
    public List<Path> files() {
        return Stream.concat(
                        folder.files().stream(),
                        external.read().stream().flatMap(Arrays::stream).map(Path::of))
                .toList();
    }

    /** In alphabetical order. */
    public List<SavedJob> list() {
        return files().stream()
                .map(this::describe)
                .sorted(Comparator.comparing(SavedJob::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Throws a {@link FieldProblem} unless a new job may have this name. */
    public void checkName(String name) {
        Names.check("job", name, names.of(files()));
    }

    /** A name like this one that no job has. */
    public String freeName(String wanted) {
        return Names.free(wanted, list());
    }

    /** Saves a new job in the workspace. Its endpoints should be those of saved connectors, as passwords are left out. */
    public JobDocument create(Job job) {
        checkName(job.name());
        Path file = folder.newFile(Names.free(Names.plain(job.name(), "job"), folder::has));
        JobFile.create(file, job);
        return JobDocument.open(file);
    }

    /** Opens a job file from anywhere, and lists it from now on. It stays where it is, so it is the same job for the command line. */
    public JobDocument open(Path file) {
        JobDocument document = JobDocument.open(file.toAbsolutePath().normalize());
        if (!folder.holds(document.file())) {
            String path = document.file().toString();
            changeExternal(paths -> Stream.concat(paths, Stream.of(path)).distinct());
        }
        return document;
    }

    /** The file itself if there is one, and otherwise the saved job of that name. */
    public Path locate(Path fileOrName) {
        if (Files.exists(fileOrName) && !Files.isDirectory(fileOrName)) {
            return fileOrName;
        }
        List<Path> named = list().stream()
                .filter(job -> job.name().equalsIgnoreCase(fileOrName.toString()))
                .map(SavedJob::file)
                .toList();
        if (named.size() > 1) {
            throw new UsageException("Several saved jobs have this name: " + named + ". Give the path of one.");
        }
        return named.isEmpty() ? fileOrName : named.get(0);
    }

    /** Deletes a file of the workspace. One that lies elsewhere is only taken off the list. */
    public void delete(Path file) {
        ids.remove(file.toString());
        if (folder.holds(file)) {
            folder.delete(file);
        } else {
            changeExternal(paths -> paths.filter(path -> !Path.of(path).equals(file)));
        }
    }

    /** Writes a copy for a colleague, with its policy beside it and no secret in it. */
    public JobExport export(Path file, Path destination) {
        return JobExport.write(JobFile.read(file), destination);
    }

    List<Usage> usages(Predicate<Job> uses) {
        return list().stream()
                .filter(saved -> saved.job() != null && uses.test(saved.job()))
                .map(saved -> new Usage(Usage.Kind.JOB, saved.name()))
                .toList();
    }

    /** Writes only the files that the change alters. */
    void rewrite(UnaryOperator<Job> change) {
        for (SavedJob saved : list()) {
            if (saved.job() != null && !change.apply(saved.job()).equals(saved.job())) {
                JobDocument document = JobDocument.open(saved.file());
                document.save(change.apply(document.job()));
            }
        }
    }

    public SavedJob describe(Path file) {
        try {
            Job job = JobFile.read(file);
            return new SavedJob(job.name(), file, !folder.holds(file), job, null);
        } catch (MaskwrightException failure) {
            return new SavedJob(JobFile.defaultName(file), file, !folder.holds(file), null, failure.getMessage());
        }
    }

    private void changeExternal(UnaryOperator<Stream<String>> edit) {
        external.update(
                stored -> edit.apply(stored.stream().flatMap(Arrays::stream)).toArray(String[]::new));
    }
}
