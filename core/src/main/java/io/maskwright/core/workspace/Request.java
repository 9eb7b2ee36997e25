package io.maskwright.core.workspace;

import io.maskwright.core.job.Job;
import io.maskwright.core.job.RunOptions;
import org.jspecify.annotations.Nullable;

/**
 * What was asked, so that a restart can repeat it. It is stored without passwords.
 *
 * @param jobFile the path that the job was read from, if any
 */
public record Request(Job job, @Nullable String jobFile, RunOptions options) {

    /** The job with the target that this run writes to. */
    Job effectiveJob() {
        return job.with(options);
    }
}
