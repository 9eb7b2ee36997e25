package io.maskwright.core.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.maskwright.core.problem.MaskwrightException;
import java.nio.file.Path;

/** Any text is a job or is refused in words, and a job is read back as it was written. */
public final class JobFuzz {
    private static final Path FOLDER = Path.of("/jobs");

    private JobFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Job job;
        try {
            job = JobFile.parse(new String(input, UTF_8), FOLDER, "job");
        } catch (MaskwrightException refused) {
            return;
        }
        String written = JobFile.toJson(job);
        Job again = JobFile.parse(written, FOLDER, "job");
        assertThat(JobFile.toJson(again)).isEqualTo(written);
        assertThat(InventoryFingerprint.of(again)).isEqualTo(InventoryFingerprint.of(job));
    }
}
