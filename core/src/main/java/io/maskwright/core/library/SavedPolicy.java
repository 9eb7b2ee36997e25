package io.maskwright.core.library;

import io.maskwright.core.masking.Mask;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A policy file of the workspace, which a job names by its path.
 *
 * @param masks by domain; empty if the file cannot be read, which {@code problem} then explains
 */
public record SavedPolicy(
        String name,
        Path file,
        Map<String, Mask> masks,
        @Nullable String problem) implements Named {}
