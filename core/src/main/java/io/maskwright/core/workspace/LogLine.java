package io.maskwright.core.workspace;

import java.time.Instant;

/** One line of an execution's log. */
public record LogLine(Instant time, String text) {}
