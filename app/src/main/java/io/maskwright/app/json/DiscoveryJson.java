package io.maskwright.app.json;

import io.maskwright.core.discovery.Profile;
import io.maskwright.core.inventory.Counts;
import io.maskwright.core.inventory.Discovered;
import io.maskwright.core.inventory.Inventories;
import io.maskwright.core.inventory.Inventory;
import io.maskwright.core.inventory.SourceChanges;
import io.maskwright.core.job.Approval;
import io.maskwright.core.schema.ColumnName;
import io.maskwright.core.schema.TableName;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The outcome of {@code discover}. Only an update has changes. */
public record DiscoveryJson(
        String jobFile,
        Counts counts,
        Approval.State approval,
        List<Profile.Unreadable> unreadable,
        List<String> warnings,
        @Nullable Changes changes,
        @Nullable String earlierVersion,
        List<ColumnJson> columns) {

    public record Changes(
            List<TableName> newTables,
            List<TableName> removedTables,
            List<TableName> leftOutTables,
            List<ColumnName> newColumns,
            List<ColumnName> removedColumns,
            List<ColumnJson.Change> changedColumns) {}

    public static DiscoveryJson created(Path file, Discovered found) {
        return of(file, found, null, null);
    }

    public static DiscoveryJson updated(Inventories.Saved saved, Discovered found) {
        SourceChanges changes = found.changes();
        return of(
                saved.document().file(),
                found,
                new Changes(
                        changes.newTables(),
                        changes.removedTables(),
                        changes.leftOutTables(),
                        changes.newColumns(),
                        changes.removedColumns(),
                        changes.changedColumns().stream()
                                .map(ColumnJson.Change::of)
                                .toList()),
                saved.earlierVersion().map(Path::toString).orElse(null));
    }

    private static DiscoveryJson of(
            Path file, Discovered found, @Nullable Changes changes, @Nullable String earlierVersion) {
        Inventory inventory = Inventory.of(found.job());
        return new DiscoveryJson(
                file.toString(),
                inventory.counts(),
                Approval.stateOf(found.job()),
                found.unreadable(),
                found.warnings(),
                changes,
                earlierVersion,
                inventory.rows().stream().map(ColumnJson::of).toList());
    }
}
