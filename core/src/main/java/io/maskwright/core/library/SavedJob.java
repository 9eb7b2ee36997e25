package io.maskwright.core.library;

import io.maskwright.core.job.Job;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A job file that the workspace lists.
 *
 * @param external whether it lies outside the workspace
 * @param job null if the file cannot be read, which {@code problem} then explains
 */
public record SavedJob(
        String name,
        Path file,
        boolean external,
        @Nullable Job job,
        @Nullable String problem) implements Named {}
