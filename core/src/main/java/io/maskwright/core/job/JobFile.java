package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes job files. */
public final class JobFile {
    private JobFile() {}

    /**
     * Reads a job, which is named after the file unless it has a name.
     *
     * @throws UsageException if the file is missing or cannot be read
     * @throws Refusal with every problem of its content
     */
    public static Job read(Path file) {
        return JobDocument.open(file).job();
    }

    /** The name of a job that has none of its own. */
    public static String defaultName(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.json$", "");
    }

    /** Throws a {@link Refusal} if the file exists, and a {@link UsageException} if its folder does not. */
    public static void requireNew(Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(
                    Problems.CHECK,
                    shown(file) + " exists, and may hold decisions. Choose another name, or bring it up to date with:"
                            + " maskwright discover --update " + shown(file));
        }
        if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw new UsageException("The folder of " + shown(file) + " does not exist. Make it, or choose another.");
        }
    }

    /** Writes a new job file, without passwords, and never over an existing file. */
    public static void create(Path file, Job job) {
        requireNew(file);
        AtomicFile.write(file, toJson(job).getBytes(UTF_8));
    }

    static byte[] content(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            return content.readNBytes(JsonTree.MAX_BYTES + 1);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    static JobReader readerFor(Path file) {
        try {
            // The real folder, so that ".." means what it does to the system and a job has one identity.
            return new JobReader(file.toAbsolutePath().resolveSibling(".").toRealPath(), defaultName(file));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static UsageException unreadable(Path file, IOException cause) {
        return new UsageException(
                cause instanceof NoSuchFileException
                        ? "There is no job file " + shown(file) + ". Check the path."
                        : "The job file " + shown(file)
                                + " cannot be read. Check that it is a file and that you may read it.");
    }

    /**
     * Reads a job from text.
     *
     * @param folder where relative paths start
     * @throws Refusal with every problem of the text
     */
    public static Job parse(String json, Path folder, String defaultName) {
        return new JobReader(folder, defaultName).read(json.getBytes(UTF_8));
    }

    /** A job file that reads back as the same job, but for its passwords, which are left out. */
    public static String toJson(Job job) {
        return JobWriter.write(job, null).print();
    }

    /** The same, under a label for its readers. */
    public static String toJson(Job job, String description) {
        return JobWriter.write(job, description).print();
    }

    /** Someone may give a database URL where the job file belongs; a path has lost the second of its slashes. */
    private static String shown(Path file) {
        String text = file.toString();
        return Secrets.removeFrom(text.replaceFirst("^([\\w:+-]{2,}:)[/\\\\]", "$1//"));
    }
}
