package io.maskwright.app.api.resources;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.maskwright.app.api.confinement.Confinement;
import io.maskwright.app.api.confinement.Share;
import io.maskwright.app.api.http.ApiError;
import io.maskwright.core.execution.Maskwright;
import io.maskwright.core.job.Fields;
import io.maskwright.core.job.Job;
import io.maskwright.core.job.JsonBody;
import io.maskwright.core.library.Ids;
import io.maskwright.core.library.Mount;
import io.maskwright.core.library.Mounts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code /mount-filesystems}: a share, and the library's mount for the folder that answers to it. */
final class MountResource implements Resource {
    private static final String NOUN = "mount";
    private static final List<String> TYPES = List.of("NFS4", "NFS3", "CIFS");

    private final Mounts mounts;
    private final Confinement confinement;
    private final Dependents dependents;
    private final Records<Share> shares;

    /** @param advice how to mount it, while no folder answers to it */
    @JsonNaming(PropertyNamingStrategies.LowerCamelCaseStrategy.class)
    record MountJson(
            long id,
            String mountName,
            String hostAddress,
            String mountPath,
            String mountType,
            @Nullable String options,
            boolean mounted,
            @Nullable String advice) {}

    MountResource(Maskwright maskwright, Confinement confinement, Dependents dependents) {
        this.mounts = maskwright.library().mounts();
        this.confinement = confinement;
        this.dependents = dependents;
        this.shares = new Records<>(maskwright.workspace(), "mounts", Share.class);
    }

    @Override
    public List<Long> ids() {
        Set<Long> described = Set.copyOf(shares.ids());
        return mounts.ids().list().stream()
                .map(Ids.Entry::id)
                .filter(described::contains)
                .toList();
    }

    @Override
    public Object get(long id) {
        boolean mounted = folder(id).isPresent();
        Share share = share(id);
        return new MountJson(
                id,
                share.mountName(),
                share.hostAddress(),
                share.mountPath(),
                share.mountType(),
                share.options(),
                mounted,
                mounted ? null : share.advice());
    }

    @Override
    public long create(ObjectNode body) {
        Share share = read(body);
        Mount mount = new Mount(mounts.freeName(share.mountName()), pathFor(share));
        mounts.put(null, mount);
        long id = mounts.ids().add(mount.name()).id();
        shares.write(id, share);
        return id;
    }

    @Override
    public void update(long id, ObjectNode body) {
        Mount before = mount(id);
        Share share = read(body);
        boolean sameName = share.mountName().equals(share(id).mountName());
        move(id, before, new Mount(sameName ? before.name() : mounts.freeName(share.mountName()), pathFor(share)));
        shares.write(id, share);
    }

    @Override
    public void delete(long id) {
        Mount mount = mount(id);
        Dependents.refuseDeleting("The mount " + id, "data set", users(id));
        mounts.delete(mount);
        shares.delete(id);
    }

    Job.Mount inJob(long id) {
        return new Job.Mount(find(id).orElseThrow(() -> Resource.unknown("mount_filesystem_id", NOUN, id))
                .path());
    }

    /** Looks for the share afresh, and points its jobs at it. Returns how to mount it if it is not there. */
    Optional<String> refresh(long id) {
        Mount before = mount(id);
        Optional<String> folder = folder(id);
        folder.filter(path -> !path.equals(before.path()))
                .ifPresent(path -> move(id, before, new Mount(before.name(), path)));
        return folder.isPresent() ? Optional.empty() : Optional.of(share(id).advice());
    }

    /** The window may have given the mount a folder of its own. */
    private Optional<String> folder(long id) {
        Mount mount = mount(id);
        return confinement
                .folderOf(share(id))
                .map(Path::toString)
                .or(() -> Optional.of(mount.path())
                        .filter(path -> confinement.mayStageIn(path) && Files.isDirectory(Path.of(path))));
    }

    private void move(long id, Mount before, Mount after) {
        dependents.rewriteJobs(
                users(id),
                job -> new Job.Mount(before.path()).equals(job.mount())
                        ? job.withMount(new Job.Mount(after.path()))
                        : job);
        mounts.put(before.name(), after);
    }

    private List<Long> users(long id) {
        return dependents.dataSets(dataSet -> Objects.equals(dataSet.mountId(), id));
    }

    private String pathFor(Share share) {
        Optional<Path> folder = confinement.folderOf(share);
        if (folder.isEmpty() && share.local()) {
            confinement.folders().require("mountPath", share.mountPath());
        }
        return folder.orElseGet(share::suggestedFolder).normalize().toString();
    }

    private static Share read(ObjectNode body) {
        return JsonBody.read(body, in -> {
            String type = requireNonNullElse(in.text("mountType"), TYPES.get(0)).toUpperCase(Locale.ROOT);
            if (!TYPES.contains(type)) {
                in.problem("mountType", "must be one of " + String.join(", ", TYPES) + ".");
            }
            String options = in.anyText("options");
            in.ignore("mounted", "advice");
            return new Share(
                    matching(in, "mountName", "[^\\p{Cntrl}]{1,100}", "must be one line of at most 100 characters."),
                    matching(in, "hostAddress", "[\\w\\[:][\\w.:\\]-]{0,252}", "must be a host's name or address."),
                    matching(
                            in,
                            "mountPath",
                            "(?!(?:.*[/\\\\])?\\.\\.(?:[/\\\\]|$))[^\\p{Cntrl}]{1,1000}",
                            "must be a full path, with no \"..\" in it."),
                    type,
                    // Nothing here mounts the share, so its password is not kept.
                    options == null
                            ? null
                            : options.replaceFirst(
                                    "(?is)(?:^|,)\\s*pass(?:word)?2?=.*|(?<=user(?:name)?=[^,]{0,256})%.*", ""));
        });
    }

    private static String matching(Fields in, String name, String pattern, String otherwise) {
        String text = in.requiredText(name);
        if (!text.isEmpty() && !text.matches(pattern)) {
            in.problem(name, otherwise);
        }
        return text;
    }

    private Share share(long id) {
        return shares.find(id).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }

    private Mount mount(long id) {
        return find(id).orElseThrow(() -> ApiError.notFound(NOUN, id));
    }

    private Optional<Mount> find(long id) {
        return mounts.ids()
                .find(id)
                .flatMap(entry -> mounts.list().stream()
                        .filter(mount -> mount.name().equals(entry.key()))
                        .findFirst());
    }
}
