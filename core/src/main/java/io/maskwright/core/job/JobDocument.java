package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.maskwright.core.problem.Refusal;
import java.nio.file.Path;
import java.util.Arrays;

/** A job file that is open for editing. Saving changes only what differs, so all else stays as its author wrote it. */
public final class JobDocument {
    private final Path file;
    private final byte[] content;
    private final Job job;

    private JobDocument(Path file, byte[] content, Job job) {
        this.file = file;
        this.content = content;
        this.job = job;
    }

    /** Fails as {@link JobFile#read} does. */
    public static JobDocument open(Path file) {
        byte[] content = JobFile.content(file);
        return new JobDocument(file, content, JobFile.readerFor(file).read(content));
    }

    public Path file() {
        return file;
    }

    public Job job() {
        return job;
    }

    /**
     * Writes the edits, if there are any. It adds no password, and removes none from a login that is unchanged.
     *
     * @throws Refusal if the file was changed since it was opened, or cannot take the edits
     */
    public JobDocument save(Job edited) {
        JsonNode before = JobWriter.tree(job);
        JsonNode after = JobWriter.tree(edited);
        if (before.equals(after)) {
            return this;
        }
        JsonNode merged = JsonMerge.apply(JsonTree.parse(content, new Problems()), before, after);
        byte[] text = (JsonLayout.print(merged) + "\n").getBytes(UTF_8);
        Job saved = JobFile.readerFor(file).read(text);
        if (!JobWriter.tree(saved).equals(after)) {
            throw new Refusal(
                    Problems.CHECK, file + " cannot take this change and keep all else. Make the change by hand.");
        }
        if (!Arrays.equals(JobFile.content(file), content)) {
            throw new Refusal(
                    Problems.CHECK, file + " has changed since it was read, and is left as it now is. Try again.");
        }
        AtomicFile.write(file, text);
        return new JobDocument(file, text, saved);
    }
}
