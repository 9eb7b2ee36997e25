package io.maskwright.core.workspace;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.JobFile;
import io.maskwright.core.plumbing.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;

/** What job files said before Maskwright rewrote them. Each version is a job file with absolute paths and no password. */
public final class JobVersions {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSSSSS'Z'").withZone(ZoneOffset.UTC);

    private final Folder workspace;

    JobVersions(Folder workspace) {
        this.workspace = workspace;
    }

    /** Returns the file in which the version is kept. */
    public Path keep(Path jobFile, Job version) {
        try {
            Path file = folderOf(jobFile).ensureFile(STAMP.format(Instant.now()) + ".json");
            return Files.writeString(file, JobFile.toJson(version));
        } catch (IOException e) {
            throw workspace.unusable();
        }
    }

    private Folder folderOf(Path jobFile) throws IOException {
        Path real = jobFile.toRealPath();
        return new Folder(workspace
                .path()
                .resolve("job-versions")
                .resolve(JobFile.defaultName(real) + "-" + Digest.brief(real.toString())));
    }
}
