package io.maskwright.core.execution;

import static java.util.Objects.requireNonNull;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Cancellation;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.DatabaseFailure;
import io.maskwright.core.connector.SharingSource;
import io.maskwright.core.connector.Snapshot;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.library.Library;
import io.maskwright.core.plan.Plan;
import io.maskwright.core.subset.SubsetSnapshot;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The databases of one run, each opened when it is first needed. */
final class Databases implements AutoCloseable {
    private final Job job;
    private final Library library;
    private final Cancellation cancellation;
    private final JobEngines engines;
    private @Nullable Source source;
    private @Nullable Snapshot snapshot;
    private @Nullable Target target;
    private @Nullable Target outsideStore;

    Databases(Job job, Library library, Cancellation cancellation) {
        this.job = job;
        this.library = library;
        this.cancellation = cancellation;
        this.engines = new JobEngines(library, this);
    }

    JobEngines engines() {
        return engines;
    }

    Source source() {
        if (source == null) {
            Endpoint endpoint = job.connector().source();
            source = Connectors.of(endpoint)
                    .openSource(access(endpoint, "source", job.sourceConfigs().maxConcurrentSourceConnection()));
        }
        return source;
    }

    Target target() {
        if (target == null) {
            Endpoint endpoint = job.connector().target();
            target = writable(access(endpoint, "target", job.targetConfigs().maxConcurrentTargetConnection()));
        }
        return target;
    }

    @Nullable
    Target outsideStore() {
        Endpoint endpoint = job.restartability().dataSource();
        if (outsideStore == null && endpoint != null) {
            outsideStore = writable(access(endpoint, "restartability store", 1));
        }
        return outsideStore;
    }

    /** Every reader of the source's rows comes here, so that all see the same subset. */
    Snapshot openSnapshot(Plan plan) {
        snapshot = plan.subset() == null ? wholeSnapshot(plan) : openSubset(plan);
        return snapshot;
    }

    /** The pre-checks find the subset, and the run goes on under their snapshot. */
    SubsetSnapshot openSubset(Plan plan) {
        SubsetSnapshot subset = snapshot instanceof SubsetSnapshot open && open.isOpenFor(plan.subset())
                ? open
                : new SubsetSnapshot(
                        wholeSnapshot(plan),
                        requireNonNull(plan.subset()),
                        plan.copiesWithRows(),
                        library.subsetMeans(job, cancellation));
        snapshot = subset;
        return subset;
    }

    private Snapshot wholeSnapshot(Plan plan) {
        return plan.sameDatabase()
                ? target().snapshotOfItself(source(), plan.copiesWithRows())
                : source().snapshot(plan.copiesWithRows());
    }

    boolean snapshotAlive() {
        try {
            return snapshot != null && snapshot.alive();
        } catch (DatabaseFailure lost) {
            return false;
        }
    }

    /** How another process joins the snapshot that is open. */
    String snapshotTicket() {
        return ((SharingSource) source()).ticket(requireNonNull(snapshot));
    }

    /** Lets go of the source as soon as it has been read. */
    void closeSource() {
        if (snapshot != null) {
            snapshot.close();
            snapshot = null;
        }
        if (source != null) {
            source.close();
            source = null;
        }
    }

    void closeTarget() {
        Stream.of(target, outsideStore).filter(Objects::nonNull).forEach(Target::close);
        target = null;
        outsideStore = null;
    }

    @Override
    public void close() {
        closeSource();
        closeTarget();
        // Last, since Spark takes seconds to stop, in which a restart should find the target free.
        engines.close();
    }

    private Target writable(Access access) {
        return library.productionGuard().open(access, job.connector().source());
    }

    private Access access(Endpoint endpoint, String role, @Nullable Integer limit) {
        boolean shared = limit != null && job.runsOnSpark();
        return Access.of(
                        endpoint,
                        role,
                        shared ? Integer.valueOf(SparkCluster.ownConnections(requireNonNull(limit))) : limit,
                        library.safe().passwords(),
                        cancellation)
                .forJob(job);
    }
}
