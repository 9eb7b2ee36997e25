package io.maskwright.core.review;

import io.maskwright.core.inventory.Discovered;
import io.maskwright.core.inventory.Discovery;
import io.maskwright.core.inventory.DiscoveryWatch;
import io.maskwright.core.inventory.RowChange;
import io.maskwright.core.inventory.SourceChanges;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.TableEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs discovery for a job that is open for review, whether or not it has an inventory yet. */
public record SourceReader(Discovery discovery) {
    /** The job with an inventory that matches its source. All else that it says stays. */
    public Discovered discover(Job job, DiscoveryWatch watch) {
        if (job.dataInfo().stream().flatMap(TableEntry::lines).findAny().isPresent()) {
            return discovery.update(job, job.discovery(), watch);
        }
        // An update would leave every column undecided for being new.
        Discovered first = discovery.discover(job.name(), job.connector(), withoutTablesNotCopied(job), watch);
        Job filled = job.withDataInfo(merged(job.dataInfo(), first.job().dataInfo()))
                .withRelationships(Stream.concat(job.relationships().stream(), first.job().relationships().stream())
                        .distinct()
                        .toList())
                .withRequireApproval(job.requireApproval() || first.job().requireApproval());
        return new Discovered(filled, first.tables(), first.changes(), first.unreadable(), first.warnings());
    }

    /** Compares the job with its source's structure, and reads no value. */
    public SourceState state(Job job) {
        DiscoverySettings saved = job.discovery();
        Discovered now = discovery.update(
                job,
                new DiscoverySettings(saved.schemas(), saved.include(), saved.exclude(), saved.domains(), false, null),
                new DiscoveryWatch());
        SourceChanges changes = now.changes();
        // Verdicts made without values are not to be compared with those made from a sample.
        List<RowChange> retyped = changes.changedColumns().stream()
                .filter(change -> !Objects.equals(
                        change.before().review().definition().type(),
                        change.after().review().definition().type()))
                .toList();
        return new SourceState(
                new AlgorithmFit(now.tables()),
                new SourceChanges(
                        changes.newTables(),
                        changes.removedTables(),
                        changes.leftOutTables(),
                        changes.newColumns(),
                        changes.removedColumns(),
                        retyped));
    }

    /** What fits the source's columns, and how they differ from the inventory's. */
    public record SourceState(AlgorithmFit fit, SourceChanges changes) {}

    private static DiscoverySettings withoutTablesNotCopied(Job job) {
        DiscoverySettings saved = job.discovery();
        Stream<String> notCopied = job.dataInfo().stream()
                .filter(entry -> entry.rows() != TableEntry.Rows.ALL)
                .map(entry -> TableNames.of(entry).toString());
        return saved.withScope(
                saved.schemas(),
                saved.include(),
                Stream.concat(saved.exclude().stream(), notCopied).toList());
    }

    private static List<TableEntry> merged(List<TableEntry> own, List<TableEntry> found) {
        List<TableEntry> unmatched = new ArrayList<>(own);
        List<TableEntry> merged = new ArrayList<>();
        for (TableEntry entry : found) {
            Optional<TableEntry> settings = unmatched.stream()
                    .filter(other -> TableNames.mayMean(TableNames.of(other), TableNames.of(entry)))
                    .findFirst();
            settings.ifPresent(unmatched::remove);
            merged.add(settings.orElse(entry).withLines(entry.lines().toList()));
        }
        merged.addAll(unmatched);
        return merged;
    }
}
