package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.maskwright.core.problem.Refusal;
import io.maskwright.core.problem.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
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
        try (InputStream content = Files.newInputStream(file)) {
            byte[] json = content.readNBytes(JsonTree.MAX_BYTES + 1);
            // The real folder, so that ".." means what it does to the system and a job has one identity.
            Path folder = file.toAbsolutePath().resolveSibling(".").toRealPath();
            String name = String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.json$", "");
            return new JobReader(folder, name).read(json);
        } catch (NoSuchFileException e) {
            throw new UsageException("There is no job file " + shown(file) + ". Check the path.");
        } catch (IOException e) {
            throw new UsageException("The job file " + shown(file)
                    + " cannot be read. Check that it is a file and that you may read it.");
        }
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
        return JobWriter.write(job);
    }

    /** Someone may give a database URL where the job file belongs; a path has lost the second of its slashes. */
    private static String shown(Path file) {
        String text = file.toString();
        return Secrets.removeFrom(text.replaceFirst("^([\\w:+-]{2,}:)[/\\\\]", "$1//"));
    }
}
