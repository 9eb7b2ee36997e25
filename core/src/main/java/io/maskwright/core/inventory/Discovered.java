package io.maskwright.core.inventory;

import io.maskwright.core.discovery.Profile;
import io.maskwright.core.job.Job;
import io.maskwright.core.schema.Table;
import java.util.List;

/**
 * The outcome of discovery. Nothing has been written.
 *
 * @param tables those that the job copies
 * @param unreadable tables that cannot be read or copied, whose columns are never taken for clean
 */
public record Discovered(
        Job job,
        List<Table> tables,
        SourceChanges changes,
        List<Profile.Unreadable> unreadable,
        List<String> warnings) {}
