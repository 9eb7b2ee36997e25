package io.maskwright.core.execution;

import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import io.maskwright.core.plumbing.Digest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What to discover and mask in one step.
 *
 * @param connector in place, it needs no target
 * @param save where to write the job, which then holds neither {@code --replace} nor {@code --in-place}
 */
public record MaskRequest(
        Job.Endpoints connector,
        DiscoverySettings settings,
        RunOptions options,
        @Nullable Path save) {

    /** The same for every request with this source, so that asking again finds the unfinished execution. */
    String jobName() {
        String url = connector.source().safeUrl();
        String database = url.replaceFirst("\\?.*", "").replaceFirst("(?s).*[/\\\\:]", "");
        return "mask-" + database + "-" + Digest.brief(url);
    }
}
