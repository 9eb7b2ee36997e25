package io.maskwright.core.inventory;

import io.maskwright.core.connector.Access;
import io.maskwright.core.connector.Connectors;
import io.maskwright.core.connector.Source;
import io.maskwright.core.connector.Target;
import io.maskwright.core.discovery.Domains;
import io.maskwright.core.discovery.Policy;
import io.maskwright.core.discovery.Profile;
import io.maskwright.core.discovery.ProfileRequest;
import io.maskwright.core.discovery.Profiler;
import io.maskwright.core.job.DiscoverySettings;
import io.maskwright.core.job.Endpoint;
import io.maskwright.core.job.Job;
import io.maskwright.core.masking.Mask;
import io.maskwright.core.problem.Finding;
import io.maskwright.core.problem.MaskwrightException;
import io.maskwright.core.schema.Catalog;
import io.maskwright.core.schema.Table;
import io.maskwright.core.schema.TableName;
import io.maskwright.core.secrets.Safe;
import io.maskwright.core.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes a job from a source, or brings one up to date. It writes to no database and no job file. */
public final class Discovery {
    private final Workspace workspace;
    private final Safe safe;

    public Discovery(Workspace workspace, Safe safe) {
        this.workspace = workspace;
        this.safe = safe;
    }

    /** The built-in domains and the workspace's own. */
    public Domains domains() {
        return Domains.load(workspace.folder());
    }

    /** A new job, which refuses whatever it does not list, and requires approval if its source is production. */
    public Discovered discover(String name, Job.Endpoints connector, DiscoverySettings settings, DiscoveryWatch watch) {
        Job empty = Job.strict(
                        name, connector, settings, safe.keys().keyFor(null).fingerprint())
                .withRequireApproval(connector.source().production());
        return revise(empty, settings, watch, true);
    }

    /** The job in line with its source as that now is, and with these settings in place of its saved ones. */
    public Discovered update(Job job, DiscoverySettings settings, DiscoveryWatch watch) {
        return revise(job, settings, watch, false);
    }

    private Discovered revise(Job job, DiscoverySettings settings, DiscoveryWatch watch, boolean firstLook) {
        Domains domains = domains();
        Set<String> sought = SettingsCheck.domainNames(settings, domains);
        Map<String, Mask> policy =
                settings.policy() == null ? Map.of() : Policy.read(Path.of(settings.policy()), domains);
        try (Source source = open(job, watch)) {
            Catalog catalog = source.catalog();
            List<String> warnings = SettingsCheck.against(catalog, settings, firstLook);
            TableChanges tables = new TableChanges(job, settings, catalog, table -> inTarget(job, table, watch));
            List<Table> copied = tables.copied();
            List<Table> examined =
                    copied.stream().filter(table -> table.obstacle() == null).toList();
            watch.start(examined.size());
            Profile profile = new Profiler(domains, safe.keys().keyFor(job.keyFingerprint()))
                    .profile(
                            source,
                            new ProfileRequest(
                                    catalog,
                                    examined,
                                    sought,
                                    settings.sample(),
                                    new Relationships(catalog, job.relationships()).standing(),
                                    policy,
                                    true),
                            watch::reached);
            List<Profile.Unreadable> unreadable = unreadable(source, copied, examined, profile);
            watch.cancellation().check();
            Revision revision = new Revision(
                    job.withDiscovery(settings),
                    catalog,
                    tables,
                    new Profile(profile.columns(), profile.relationships(), unreadable),
                    firstLook);
            return new Discovered(revision.job(), copied, revision.changes(), unreadable, warnings);
        } catch (MaskwrightException failure) {
            watch.cancellation().check();
            throw failure;
        }
    }

    /** Row security and partial privileges let a sample succeed while hiding values from it. */
    private static List<Profile.Unreadable> unreadable(
            Source source, List<Table> copied, List<Table> examined, Profile profile) {
        List<Profile.Unreadable> unreadable = new ArrayList<>();
        boolean allOpen = faults(source, examined).isEmpty();
        for (Table table : copied) {
            Optional.ofNullable(table.obstacle())
                    .or(() -> allOpen ? Optional.empty() : faults(source, List.of(table)))
                    .or(() -> profile.unreadable().stream()
                            .filter(failed -> failed.table().equals(table.name()))
                            .map(Profile.Unreadable::reason)
                            .findFirst())
                    .ifPresent(reason -> unreadable.add(new Profile.Unreadable(table.name(), reason)));
        }
        return unreadable;
    }

    private static Optional<String> faults(Source source, List<Table> tables) {
        return source.checkReadable(tables).stream()
                .filter(Finding::failed)
                .map(Finding::message)
                .findFirst();
    }

    private Source open(Job job, DiscoveryWatch watch) {
        Endpoint source = job.connector().source();
        return Connectors.of(source)
                .openSource(Access.of(
                        source,
                        "source",
                        job.sourceConfigs().maxConcurrentSourceConnection(),
                        safe.passwords(),
                        watch.cancellation()));
    }

    /** A target that cannot be asked is assumed to have the table, so that nothing is dropped on a guess. */
    private boolean inTarget(Job job, TableName table, DiscoveryWatch watch) {
        Endpoint endpoint = job.connector().givenTarget();
        if (endpoint == null) {
            return false;
        }
        try (Target target = Connectors.of(endpoint)
                .openTarget(Access.of(endpoint, "target", 1, safe.passwords(), watch.cancellation()))) {
            return target.catalog().table(table).isPresent();
        } catch (MaskwrightException unavailable) {
            return true;
        }
    }
}
